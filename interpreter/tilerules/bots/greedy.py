"""The greedy bot: it heads for the nearest complete hand, whatever that is worth.

It takes every win and every ready declaration. It calls only when that brings it nearer and the hands that it
would then be heading for can win under the ruleset's own scorer.
"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from tilerules.bots.habits import (
    best_win,
    distance_of,
    is_free_gain,
    lost_by,
    real_kinds,
    roles,
    surroundings_in,
)
from tilerules.bots.imagining import Imagined, Melds, Tiles, repertoire_of, tiles_after
from tilerules.bots.plans import planner_of
from tilerules.bots.prospects import OpenProspect
from tilerules.engine.moves import PASSING, Move
from tilerules.engine.sight import Sight
from tilerules.hands.shapes import MAX_GROUPS
from tilerules.hands.solver import UNREACHABLE
from tilerules.state.table import without_one

Options = tuple[list[Move], list[int]]  # discards, and for each the set of kinds that are then useful


class GreedyBot:
    def __init__(self, random: Random) -> None:
        self._random = random.random

    def __call__(self, sight: Sight) -> Move:
        moves = sight.moves
        if len(moves) == 1:
            return moves[0]
        plain = repertoire_of(sight.rules).plain
        if moves[0].action is plain is moves[-1].action:  # an action's moves are listed together
            return self._discard(sight, moves, is_plain=True)
        if win := best_win(sight):
            return win
        others = [move for move in moves if move.action is not plain]
        if PASSING in others:
            return _claim(sight, [move for move in others if move.action])
        declarations = [move for move in others if move.action and move.action.discards and move.used]
        for move in others if len(others) < len(moves) or declarations else ():
            if move not in declarations and _costs_nothing(sight, move):
                return move
        if declarations:
            return self._discard(sight, declarations, is_plain=False)
        if len(others) < len(moves):
            return self._discard(sight, [move for move in moves if move.action is plain], is_plain=True)
        return min(moves, key=lambda move: _cost_of_answer(sight, move))

    def _discard(self, sight: Sight, moves: Sequence[Move], is_plain: bool) -> Move:
        if loner := self._spare_loner(sight, moves):
            return loner
        moves, useful = _nearest(sight, moves)
        if len(moves) == 1:
            return moves[0]
        if not useful[0]:
            return self._scarcest(sight, moves)
        unseen, kind = sight.unseen_tiles(), sight.rules.tiles.kind
        counts = sight.rules.hands.forms.layout.count_within(unseen, useful)
        if is_plain and _is_near(sight) and not _any_wait_wins(sight, sight.melds):
            counts = _counting_only_wins(sight, (moves, useful), counts, unseen)
        most = max(counts)
        if counts.count(most) == 1:
            return moves[counts.index(most)]
        best = [move for at, move in enumerate(moves) if counts[at] == most]
        best = [move for move in best if move.tile == kind[move.tile]] or best  # marked tiles are kept
        return best[int(self._random() * len(best))]

    def _spare_loner(self, sight: Sight, moves: Sequence[Move]) -> Move | None:
        """Before the hand is ready, a tile that shares no group with the rest and that no nearest hand needs.

        Those in the fewest groups go first, since they are the least likely to become useful.
        """
        if sight.near or sight.rules.hands.role:
            return None
        surroundings, packed, fewest = surroundings_in(sight.rules), sight.packed, MAX_GROUPS
        loners: list[Move] = []
        for move in reversed(moves):  # the least connected tiles tend to be listed last, and save testing the others
            around, alone, groups = surroundings[move.tile]
            if groups <= fewest and packed & around == alone:
                if groups < fewest:
                    loners, fewest = [], groups
                loners.append(move)
        if not loners or _is_near(sight):
            return None
        loner = self._scarcest(sight, loners) if len(loners) > 1 else loners[0]
        return loner if sight.solver.can_spare(packed, loner.tile) else None

    def _scarcest(self, sight: Sight, moves: Sequence[Move]) -> Move:
        unseen, layout, kind = sight.unseen_tiles(), sight.rules.hands.forms.layout, sight.rules.tiles.kind
        return min(moves, key=lambda move: layout.count_of(unseen, kind[move.tile]) + self._random())


def _nearest(sight: Sight, moves: Sequence[Move]) -> Options:
    hands = sight.rules.hands
    best = sight.solver.best_discard_sets(*sight.pack_own())
    kind_of = dict(zip(sight.hand, roles(sight, sight.hand), strict=True)) if hands.role else hands.tiles.kind
    nearest, useful = [], []
    for move in moves:
        if (kind := kind_of[move.tile]) in best:
            nearest.append(move)
            useful.append(best[kind])
    if nearest:
        return nearest, useful
    left = [sight.pack(without_one(sight.hand, move.tile)) for move in moves]
    distances = [sight.solver.distance(*each) for each in left]
    least = min(distances)
    places = [at for at, distance in enumerate(distances) if distance == least]
    return [moves[at] for at in places], [sight.solver.useful_set(*left[at]) for at in places]


def _counting_only_wins(sight: Sight, options: Options, counts: list[int], unseen: int) -> list[int]:
    """The unseen waits that would win, if any would. Discards that cannot have the most are left at 0."""
    (moves, waits), layout = options, sight.rules.hands.forms.layout
    table, winning = Imagined(sight.rules, sight.table, sight.seat), [0] * len(moves)
    for at in sorted(range(len(moves)), key=counts.__getitem__, reverse=True):
        if counts[at] < max(winning):
            break
        held = without_one(sight.hand, moves[at].tile)
        for kind in layout.kinds(waits[at] & layout.held(unseen)):
            winning[at] += _would_win(table, held, sight.melds, kind) * layout.count_of(unseen, kind)
    return winning if any(winning) else counts


def _claim(sight: Sight, claims: list[Move]) -> Move:
    best, least = PASSING, distance_of(sight)
    for move in claims:
        if move.meld.tiles and least <= 0:
            continue
        hand, melds = tiles_after(sight, move)
        if not move.meld.tiles:
            if (distance := _distance(sight, hand, melds)) < least:
                best, least = move, distance
        elif 0 <= (distance := _distance(sight, hand, melds, least)) < least and _can_win(sight, hand, melds):
            best, least = move, distance
    return best


def _costs_nothing(sight: Sight, move: Move) -> bool:
    """Of a move on the seat's own turn that neither discards nor wins."""
    if not move.used:
        after = Imagined(sight.rules, sight.table, sight.seat).after(move)
        return not after.did("end_hand") and is_free_gain(sight, move, after)
    if not move.meld.tiles and not (after := Imagined(sight.rules, sight.table, sight.seat).after(move)).did("draw"):
        return is_free_gain(sight, move, after)
    now = max(distance_of(sight), 0)
    return _distance(sight, *tiles_after(sight, move)) <= now


def _cost_of_answer(sight: Sight, move: Move) -> tuple[float, int, int]:
    after = Imagined(sight.rules, sight.table, sight.seat).after(move)
    (hand, melds), lost = tiles_after(sight, move), lost_by(after)
    kept = tuple(tile for tile in hand if tile not in lost)
    return -after.paid(), _distance(sight, kept, melds), -len(kept)


def _distance(sight: Sight, hand: Tiles, melds: Melds, under: int = UNREACHABLE) -> int:
    hands = sight.rules.hands
    solver = sight.solver if melds is sight.melds else hands.solver(melds)
    return solver.distance(*sight.pack(hand), under)


def _is_near(sight: Sight) -> bool:
    if sight.near is None:
        return sight.solver.is_near(*sight.pack_own())
    return sight.near


def _any_wait_wins(sight: Sight, melds: Melds) -> bool:
    """Whether the rules ask nothing of a win, or the melds have already earned what they ask."""
    if not sight.rules.scorer.rules.requirements:
        return True
    if not melds:
        return False
    planner = planner_of(sight.rules)
    return min(planner.earned(melds, sight.place)) >= max(planner.study.minimum, 1)


def _can_win(sight: Sight, hand: Tiles, melds: Melds) -> bool:
    if _any_wait_wins(sight, melds):
        return True
    hands, planner = sight.rules.hands, planner_of(sight.rules)
    solver, packed = hands.solver(melds), sight.pack(hand)
    if solver.is_near(*packed):
        table, ready = Imagined(sight.rules, sight.table, sight.seat), solver.best_discards(*packed)
        return any(
            _would_win(table, without_one(hand, tile), melds, wait)
            for tile, kind in dict(zip(hand, roles(sight, hand), strict=True)).items()
            if kind in ready and tile != sight.offered
            for wait in ready[kind]
        )
    kinds = real_kinds(sight, hand)
    return OpenProspect(planner, kinds, melds, sight.place, planner.packer.copies, 0).promise > 0


def _would_win(table: Imagined, held: Tiles, melds: Melds, tile: int) -> bool:
    """On an ordinary discard, with no luck."""
    win = table.score(held, melds, tile, False)
    return win is not None and not win.unmet
