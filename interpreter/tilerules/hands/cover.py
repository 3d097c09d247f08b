"""The ways to divide a complete hand into whole groups.

The highest tile left must be in some group, so only those groups are tried. A group takes real tiles before wilds:
which of two tiles of one kind is the wild makes no difference to the reading.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tilerules.hands.memo import Memo
from tilerules.hands.shapes import MAX_STEPS, too_many_ways
from tilerules.hands.slots import Group, Role, Slots

MAX_READINGS = 2000


class Reading(NamedTuple):
    """One division of the concealed tiles: the form's id, and each group as its shape's id and its kinds."""

    form: str
    groups: tuple[tuple[str, tuple[int, ...]], ...]


# A group behind the place of its shape in the form, so that sorting never depends on how an id is spelt.
_Placed = tuple[int, tuple[int, ...], tuple[str, tuple[int, ...]]]


class Cover:
    """The exact covers of one form. The tiles and wilds must total the size of the goal."""

    def __init__(self, form: str, slots: Slots) -> None:
        self._form = form
        self._slots = slots
        self._layout = slots.layout
        self._holding = Memo(self._list_holding, len(slots.layout.copies) + 1)
        self._topped_by = Memo(self._list_topped_by, len(slots.layout.copies))

    def exists(self, tiles: int, goal: int) -> bool:
        return next(self._covers(tiles, 0, goal), None) is not None

    def readings(self, tiles: int, wilds: int, goals: list[int]) -> list[Reading]:
        covers = {cover for goal in goals for cover in self._covers(tiles, wilds, goal)}
        if len(covers) > MAX_READINGS:
            raise too_many_ways()
        return [Reading(self._form, tuple([group for _, _, group in cover])) for cover in sorted(covers)]

    def _covers(self, tiles: int, wilds: int, goal: int) -> Iterator[tuple[_Placed, ...]]:
        layout, different = self._layout, self._slots.different
        guards = layout.guards
        pending: list[tuple[int, int, int, int, tuple[_Placed, ...]]] = [(tiles, wilds, goal, 0, ())]
        if layout.without(tiles, self._slots.ceiling):
            return
        seen = set()
        for _ in range(MAX_STEPS):
            if not pending:
                return
            tiles, wilds, goal, taken, groups = pending.pop()
            if not goal:
                yield tuple(sorted(groups))
                continue
            top = layout.top_kind[tiles.bit_length()]
            for role, group, placed in self._holding[top] if wilds else self._topped_by[top]:
                if (tiles | guards) - group.tiles & guards == guards:
                    rest, short = tiles - group.tiles, 0
                elif wilds:
                    rest = layout.without(tiles, group.tiles)
                    short = role.size - layout.count(tiles - rest)
                else:
                    continue
                if short > wilds or goal not in role.open_in or group.kinds & taken:
                    continue
                chosen = (*groups, placed)
                if wilds or rest > layout.below_top[tiles.bit_length()]:
                    # Groups that share a kind, or are all wilds, can be chosen in any order: follow only one.
                    key = (goal - role.step, *sorted(chosen))
                    if key in seen:
                        continue
                    seen.add(key)
                pending.append((rest, wilds - short, goal - role.step, taken | group.kinds if different else 0, chosen))
        raise too_many_ways()

    def _list_holding(self, kind: int) -> list[tuple[Role, Group, _Placed]]:
        """The groups that hold a kind; or all groups for the kind -1, when only wilds are left."""
        slots = self._slots
        every = ((role, group) for role in slots.roles for group in role.groups)
        return [
            (role, group, (slots.shape_order[group.shape], group.listed, (group.shape, group.listed)))
            for role, group in (every if kind < 0 else slots.groups_with[kind])
        ]

    def _list_topped_by(self, kind: int) -> list[tuple[Role, Group, _Placed]]:
        return [entry for entry in self._holding[kind] if max(entry[1].listed) == kind]
