"""The nearest targets of any form at all, by trying whole groups. It serves the forms that pieces cannot.

Slots for large groups are filled first, from their lists. After that the highest tile left is either put in a
group or left over. The number of tiles that may be missing rises from the fewest conceivable, so the first
targets found are the nearest.
"""

from collections.abc import Iterator
from functools import reduce

from tilerules.hands.gaps import fill, overdraw
from tilerules.hands.outlook import Outlook
from tilerules.hands.pieces import is_large
from tilerules.hands.slots import Group, Role, Slots


class Search:
    """A `Finder`."""

    def __init__(self, slots: Slots) -> None:
        self._slots = slots
        self._layout = layout = slots.layout
        self._large_roles = [role for role in slots.roles if role.compulsory and any(map(is_large, role.groups))]
        # No target keeps more of a kind than this.
        self._ceiling = 0
        for role in slots.roles:
            most = reduce(layout.union, (group.tiles for group in role.groups))
            for _ in range(slots.size // role.size):
                self._ceiling = layout.add_capped(self._ceiling, most)

    def missing(self, tiles: int, wilds: int, goal: int, limit: int) -> int:
        for missing in self._attempts(tiles, wilds, goal, limit):
            if next(self._targets(tiles, wilds, goal, missing), None):
                return missing
        return limit + 1

    def outlook(self, tiles: int, wilds: int, goal: int, limit: int) -> Outlook | None:
        for missing in self._attempts(tiles, wilds, goal, limit):
            outlook = None
            for useful, left_over in self._targets(tiles, wilds, goal, missing):
                outlook = outlook or Outlook(missing, 0, {})
                outlook.include(useful, self._layout.kinds(left_over))
            if outlook:
                return outlook
        return None

    def _attempts(self, tiles: int, wilds: int, goal: int, limit: int) -> range:
        layout, size = self._layout, self._slots.tiles_in[goal]
        fewest = max(size - layout.count(tiles - layout.without(tiles, self._ceiling)), 0)
        if fewest > limit or not self._slots.can_be_made[goal, wilds]:
            return range(0)
        if role := self._large_role(goal):
            # A quick bound from the kinds alone: it spares the list being searched once for each number.
            absent = layout.guards ^ layout.held(tiles)
            fewest = max(fewest, min([(group.kinds & absent).bit_count() for group in role.groups]))
        return range(fewest, min(size, limit) + 1)

    def _large_role(self, goal: int) -> Role | None:
        """A role for large groups that every way to the goal uses."""
        for role in self._large_roles:
            if goal in role.open_in:
                return role
        return None

    def _targets(self, tiles: int, wilds: int, goal: int, missing: int) -> Iterator[tuple[int, int]]:
        """The kinds missing and the kinds left over, for the targets that miss at most so many tiles."""
        layout, slots = self._layout, self._slots
        # Tiles to place, slots to fill, load, wilds, kinds in use, kinds left over, and how many may be missing.
        pending = [(tiles, goal, tiles + layout.bias, wilds, 0, 0, missing)]
        seen = set(pending)
        while pending:
            rest, goal, load, wilds, taken, left_over, missing = pending.pop()
            if slots.tiles_in[goal] - layout.count(rest) > missing:
                continue
            if not rest or not goal:
                wanted = layout.held(load - layout.bias - tiles)
                for gaps in slots.empty_slots[goal]:
                    useful = fill(layout, gaps, load, wilds, taken if slots.different else None)
                    if useful is not None:
                        yield wanted | useful, left_over | layout.held(rest)
                continue
            states = []
            choices: list[tuple[Role, Group]]
            absent = layout.guards ^ layout.held(rest)
            if large := self._large_role(goal):
                choices = [(large, group) for group in large.groups if (group.kinds & absent).bit_count() <= missing]
            else:
                top = rest.bit_length()
                choices = slots.groups_with[layout.top_kind[top]]
                lower = rest & layout.below_top[top]
                states.append((lower, goal, load, wilds, taken, left_over | layout.held(rest - lower), missing))
            for role, group in choices:
                if goal not in role.open_in or group.kinds & taken or (group.kinds & absent).bit_count() > missing:
                    continue
                need = layout.without(group.tiles, rest)
                short = layout.count(need)
                after, excess = overdraw(layout, load + need) if load + need & layout.guards else (load + need, 0)
                if short <= missing and excess <= wilds:
                    in_use = taken | group.kinds if slots.different else 0
                    left = rest + need - group.tiles
                    states.append((left, goal - role.step, after, wilds - excess, in_use, left_over, missing - short))
            for state in states:
                if state not in seen:
                    seen.add(state)
                    pending.append(state)
