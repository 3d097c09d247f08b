"""Finds the melds that a hand can declare.

A seat's `counts` has a field for each kind, so one subtraction tests whether it holds a group. For calls, the
answer depends only on the fields next to the offered tile, and is remembered by those.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, combinations, product

from tilerules.hands.tiles import NO_TILE
from tilerules.rules.actions import Action
from tilerules.rules.declarations import DISCARD
from tilerules.rules.ruleset import Ruleset
from tilerules.state.groups import NOBODY, Group
from tilerules.state.hand_rules import COUNT_BITS
from tilerules.state.table import Table, without_one

Kinds = tuple[int, ...]
Found = tuple[Group, tuple[int, ...], Group | None]  # the meld, the tiles from the hand, the meld that it grows from
_MEMO_LIMIT = 2000  # for each kind


class MeldFinder:
    def __init__(self, rules: Ruleset) -> None:
        self._tiles = tiles = rules.tiles
        self._units = units = rules.hands.count_units
        self._ones = sum(units[kind] for kind in tiles.kinds)
        self._guards = self._ones << COUNT_BITS - 1
        # For each action and each kind that comes from outside the hand: the groups, and what the hand must hold.
        self._needs: dict[Action, dict[int, list[tuple[Kinds, int]]]] = {}
        self._growths: dict[Action, dict[Kinds, list[tuple[Kinds, int]]]] = {}
        for action in rules.actions.values():
            for group in action.meld.groups if action.meld else ():
                whole = sum(units[kind] for kind in group)
                for kind in dict.fromkeys(group) if action.is_open else (NO_TILE,):
                    if action.adds_to:
                        smaller = tuple(sorted(without_one(group, kind)))
                        self._growths.setdefault(action, {}).setdefault(smaller, []).append((group, kind))
                    else:
                        self._needs.setdefault(action, {}).setdefault(kind, []).append((group, whole - units[kind]))
        self._calls = [action for action in self._needs if action.claims]
        self._masks = [self._mask_around(kind) for kind in tiles.kinds]
        self._memos: list[dict[int, tuple[Action, ...]]] = [{} for _ in tiles.kinds]

    def calls(self, table: Table, seat: int) -> tuple[Action, ...]:
        """The actions for which the seat has the tiles to meld the discard."""
        if table.offer != DISCARD:
            return ()
        kind = self._tiles.kind[table.offered]
        near, memo = table.seats[seat].counts & self._masks[kind], self._memos[kind]
        found = memo.get(near)
        if found is None:
            if len(memo) > _MEMO_LIMIT:
                memo.clear()
            found = memo[near] = tuple(action for action in self._calls if self._held(action, kind, near))
        return found

    def quick_test(self, action: Action) -> Callable[[Table, int], object]:
        """For a meld on the seat's own turn: false only if it surely has not the tiles."""
        if action.adds_to:
            growths, units = self._growths.get(action, {}), self._units
            field = (1 << COUNT_BITS) - 1
            # By a meld's first kind, the fields of the kinds that might be added to it.
            wanted = [0] * len(units)
            for smaller, larger in growths.items():
                for first, (_, kind) in product(smaller, larger):
                    wanted[first] |= field * units[kind]

            def may_grow(table: Table, seat: int) -> bool:
                player = table.seats[seat]
                for meld in player.melds:  # noqa: SIM110 (a generator is slower, and this runs every turn)
                    if player.counts & wanted[meld.tile]:
                        return True
                return False

            return may_grow
        groups = action.meld.groups if action.meld else ()
        alike = min((max(Counter(group).values()) for group in groups), default=1)
        bias, guards = self._guards - alike * self._ones, self._guards
        return lambda table, seat: (table.seats[seat].counts + bias) & guards

    def find(self, action: Action, table: Table, seat: int) -> Iterator[Found]:
        assert action.meld
        player, kind = table.seats[seat], self._tiles.kind
        if action.adds_to:
            for base in player.melds:
                kinds = tuple(sorted(kind[tile] for tile in base.tiles)) if base.shape == action.adds_to else ()
                for group, added in self._growths.get(action, {}).get(kinds, ()):
                    for used in self._ways((added,), player.hand):
                        yield self.meld(action, group, base.tiles + used, base.source, base.claimed), used, base
            return
        offered, source = (table.offered, table.discarder) if action.claims else (NO_TILE, NOBODY)
        for group in self._held(action, kind[offered], player.counts):
            for used in self._ways(without_one(group, kind[offered]) if action.claims else group, player.hand):
                yield self.meld(action, group, (*used, offered) if action.claims else used, source, offered), used, None

    def meld(self, action: Action, order: Kinds, tiles: tuple[int, ...], source: int, claimed: int) -> Group:
        assert action.meld
        kind = self._tiles.kind
        ordered = tuple(sorted(tiles, key=lambda tile: (order.index(kind[tile]), -tile)))
        return Group.of(self._tiles, action.meld.id, ordered, action.id, source, claimed)

    def _held(self, action: Action, kind: int, counts: int) -> list[Kinds]:
        guards = self._guards
        guarded = counts | guards
        return [
            group for group, need in self._needs.get(action, {}).get(kind, ()) if (guarded - need) & guards == guards
        ]

    def _ways(self, kinds: Kinds, hand: tuple[int, ...]) -> list[tuple[int, ...]]:
        """Each choice of tiles with these kinds; there are several only if the hand has marked tiles."""
        if not hand or hand[-1] in self._tiles.kinds:
            return [kinds] if kinds[:1] == () or kinds[0] in hand else []
        kind = self._tiles.kind
        choices = [
            dict.fromkeys(combinations([tile for tile in hand if kind[tile] == wanted], count))
            for wanted, count in Counter(kinds).items()
        ]
        return [tuple(chain.from_iterable(choice)) for choice in product(*choices)]

    def _mask_around(self, kind: int) -> int:
        kinds = {each for action in self._calls for group, _ in self._needs[action].get(kind, ()) for each in group}
        return sum(self._units[each] for each in kinds) * ((1 << COUNT_BITS) - 1)
