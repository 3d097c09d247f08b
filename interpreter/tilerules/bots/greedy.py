"""The greedy bot: it heads for the nearest win, whatever that is worth.

It takes every win and every ready declaration. It calls only when that brings it nearer and the hands that it
would then be heading for can win under the ruleset's own scorer.
"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from tilerules.engine.cases import ordinary_facts
from tilerules.engine.moves import PASSING, Move
from tilerules.engine.sight import Sight
from tilerules.hands.solver import UNREACHABLE
from tilerules.state.groups import Group
from tilerules.state.table import without_one

_IMAGINED_HANDS = 4  # that must all win before it opens its hand

Tiles = tuple[int, ...]


class GreedyBot:
    def __init__(self, random: Random) -> None:
        self._random = random

    def __call__(self, sight: Sight) -> Move:
        moves = sight.moves
        if len(moves) == 1:
            return moves[0]
        for move in moves:
            if move.action and move.action.wins:
                return move
        return _Decision(sight, self._random).choose()


class _Decision:
    def __init__(self, sight: Sight, random: Random) -> None:
        self.sight, self.random = sight, random
        self.table, self.seat, self.hands = sight.table, sight.seat, sight.rules.hands
        self.me = self.table.seats[self.seat]
        self.kind = sight.rules.tiles.kind
        self.has_minimum = bool(sight.rules.scorer.rules.requirements)

    def choose(self) -> Move:
        moves = self.sight.moves
        if PASSING in moves:
            return self._claim([move for move in moves if move.action])
        discards = [move for move in moves if move.action and move.action.discards and move.used]
        if not discards:
            return min(moves, key=lambda move: self._distance(*self._after(move)))
        if len(discards) < len(moves):
            now = self._distance(self.me.hand, self.me.melds)
            for move in moves:
                if move.used and move not in discards and self._distance(*self._after(move)) <= max(now, 0):
                    return move
        # The first discarding action is the plain one; any other is a declaration.
        plain = next(action for action in self.sight.rules.actions.values() if action.discards)
        return self._discard([move for move in discards if move.action is not plain] or discards)

    def _claim(self, calls: list[Move]) -> Move:
        now = self._distance(self.me.hand, self.me.melds)
        for distance, move in sorted(
            ((self._distance(*self._after(move)), move) for move in calls), key=lambda each: each[0]
        ):
            if 0 <= distance < now or (distance < now and not move.meld.tiles):
                hand, melds = self._after(move)
                if not move.meld.tiles or self._can_win(hand, melds):
                    return move
        return PASSING

    def _discard(self, moves: Sequence[Move]) -> Move:
        hands, table, me = self.hands, self.table, self.me
        best = {} if hands.role else me.solver.best_discards(me.packed)
        options = [(move, best[self.kind[move.tile]]) for move in moves if self.kind[move.tile] in best]
        if not options:
            packed = [hands.pack(table, self.seat, without_one(me.hand, move.tile)) for move in moves]
            distances = [me.solver.distance(*each) for each in packed]
            options = [
                (move, me.solver.useful(*each))
                for move, each, far in zip(moves, packed, distances, strict=True)
                if far == min(distances)
            ]
        if len(options) == 1:
            return options[0][0]
        unseen, is_ready = self.sight.unseen(), self.has_minimum and table.is_near(self.seat)

        def merit(option: tuple[Move, Tiles]) -> tuple[int, int, bool, float]:
            move, useful = option
            winning = (
                [kind for kind in useful if self._wins(without_one(me.hand, move.tile), me.melds, kind)]
                if is_ready
                else ()
            )
            is_unmarked = move.tile == self.kind[move.tile]
            return (
                sum([unseen[kind] for kind in winning]),
                sum([unseen[kind] for kind in useful]),
                is_unmarked,
                self.random.random(),
            )

        return max(options, key=merit)[0]

    def _after(self, move: Move) -> tuple[Tiles, tuple[Group, ...]]:
        hand, melds = self.me.hand, self.me.melds
        for tile in move.used:
            hand = without_one(hand, tile)
        if move.meld.tiles:
            return hand, (*(meld for meld in melds if meld is not move.grown), move.meld)
        return (*hand, self.table.offered) if move.action and move.action.claims else hand, melds

    def _distance(self, hand: Tiles, melds: tuple[Group, ...]) -> int:
        return self.hands.solver(melds).distance(*self.hands.pack(self.table, self.seat, hand))

    def _can_win(self, hand: Tiles, melds: tuple[Group, ...]) -> bool:
        """Whether a few of the nearest complete hands, picked at random, would all be allowed to win."""
        if not self.has_minimum:
            return True
        solver = self.hands.solver(melds)
        for _ in range(_IMAGINED_HANDS):
            tiles = hand
            while 0 <= solver.distance(*(packed := self.hands.pack(self.table, self.seat, tiles))) < UNREACHABLE:
                useful = solver.useful(*packed)
                tiles = (*tiles, useful[int(self.random.random() * len(useful))])
            for tile in hand:
                if self._distance(fewer := without_one(tiles, tile), melds) < 0:
                    tiles = fewer
            if not self._wins(tiles[:-1], melds, tiles[-1]):
                return False
        return True

    def _wins(self, held: Tiles, melds: tuple[Group, ...], tile: int) -> bool:
        """On an ordinary discard, with no luck."""
        table = self.table
        table.facts = table.facts or ordinary_facts(self.sight.rules)
        win = table.best_win(table, self.seat, held, melds, tile, False, (self.seat - 1) % table.players)
        return win is not None and not win.unmet
