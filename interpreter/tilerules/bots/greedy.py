"""The greedy bot: it heads for the nearest complete hand, whatever that is worth.

It takes every win and every ready declaration. It calls only when that brings it nearer and the hands that it
would then be heading for can win under the ruleset's own scorer.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from tilerules.bots.habits import best_win, is_free_gain, lost_by, place_of, real_kinds, roles
from tilerules.bots.imagining import Imagined, Melds, Tiles, repertoire_of, tiles_after
from tilerules.bots.plans import planner_of
from tilerules.bots.prospects import OpenProspect
from tilerules.engine.moves import PASSING, Move
from tilerules.engine.sight import Sight
from tilerules.rules.ruleset import Ruleset
from tilerules.state.table import without_one

Option = tuple[Move, Tiles]  # a discard, and the kinds that are then useful


class GreedyBot:
    def __init__(self, random: Random) -> None:
        self._random = random.random

    def __call__(self, sight: Sight) -> Move:
        moves = sight.moves
        if len(moves) == 1:
            return moves[0]
        plain = repertoire_of(sight.rules).plain
        others = [move for move in moves if move.action is not plain]
        if not others:
            return self._discard(sight, moves, is_plain=True)
        if win := best_win(sight):
            return win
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
        options = _spare_loners(sight, moves) or _nearest(sight, moves)
        if len(options) == 1:
            return options[0][0]
        unseen, me = sight.unseen(), sight.table.seats[sight.seat]
        if not options[0][1]:
            return min(options, key=lambda option: (unseen[sight.rules.tiles.kind[option[0].tile]], self._random()))[0]
        if is_plain and _has_minimum(sight) and sight.table.is_near(sight.seat):
            table = Imagined(sight.rules, sight.table, sight.seat)
            winning = [
                (move, _winning(table, without_one(me.hand, move.tile), me.melds, waits)) for move, waits in options
            ]
            options = winning if any(unseen[kind] > 0 for _, waits in winning for kind in waits) else options
        counts = [sum(map(unseen.__getitem__, useful)) for _, useful in options]
        most, kind = max(counts), sight.rules.tiles.kind
        best = [option[0] for option, count in zip(options, counts, strict=True) if count == most]
        best = [move for move in best if move.tile == kind[move.tile]] or best  # marked tiles are kept
        return best[int(self._random() * len(best))]


@lru_cache(maxsize=16)
def _loners(rules: Ruleset) -> frozenset[int]:
    """The kinds that share no group with any other."""
    forms = rules.hands.forms.slots.values()
    groups = [group.listed for slots in forms for role in slots.roles for group in role.groups]
    joined = {kind for group in groups if len(set(group)) > 1 for kind in group}
    return frozenset() if rules.hands.role else frozenset(rules.tiles.kinds) - joined


def _spare_loners(sight: Sight, moves: Sequence[Move]) -> list[Option]:
    """Far from ready, a single such tile that no nearest hand needs goes first, with no counting of useful tiles."""
    loners, me, hands = _loners(sight.rules), sight.table.seats[sight.seat], sight.rules.hands
    if loners.isdisjoint(me.hand):
        return []
    singles = [move for move in moves if move.tile in loners and me.hand.count(move.tile) == 1]
    if not singles or (distance := me.solver.distance(me.packed)) < 2:
        return []
    return [(move, ()) for move in singles if me.solver.distance(me.packed - hands.units[move.tile]) == distance]


def _nearest(sight: Sight, moves: Sequence[Move]) -> list[Option]:
    hands, table, me = sight.rules.hands, sight.table, sight.table.seats[sight.seat]
    if hands.role:
        best = me.solver.best_discards(*hands.pack(table, sight.seat, me.hand))
        kinds = roles(sight, [move.tile for move in moves])
        options = [(move, best[kind]) for move, kind in zip(moves, kinds, strict=True) if kind in best]
    else:
        best, kind_of = me.solver.best_discards(me.packed), hands.tiles.kind
        options = [(move, best[kind_of[move.tile]]) for move in moves if kind_of[move.tile] in best]
    if options:
        return options
    left = [hands.pack(table, sight.seat, without_one(me.hand, move.tile)) for move in moves]
    distances = [me.solver.distance(*each) for each in left]
    least = min(distances)
    return [(moves[at], me.solver.useful(*left[at])) for at, distance in enumerate(distances) if distance == least]


def _claim(sight: Sight, claims: list[Move]) -> Move:
    me = sight.table.seats[sight.seat]
    best, least = PASSING, _distance(sight, me.hand, me.melds)
    for move in claims:
        hand, melds = tiles_after(sight.table, sight.seat, move)
        if not move.meld.tiles:
            if (distance := _distance(sight, hand, melds)) < least:
                best, least = move, distance
        elif least > 0 and 0 <= (distance := _distance(sight, hand, melds)) < least and _can_win(sight, hand, melds):
            best, least = move, distance
    return best


def _costs_nothing(sight: Sight, move: Move) -> bool:
    """Of a move on the seat's own turn that neither discards nor wins."""
    if not move.used:
        after = Imagined(sight.rules, sight.table, sight.seat).after(move)
        return not after.did("end_hand") and is_free_gain(sight, move, after)
    me = sight.table.seats[sight.seat]
    if not move.meld.tiles and not (after := Imagined(sight.rules, sight.table, sight.seat).after(move)).did("draw"):
        return is_free_gain(sight, move, after)
    now = max(_distance(sight, me.hand, me.melds), 0)
    return _distance(sight, *tiles_after(sight.table, sight.seat, move)) <= now


def _cost_of_answer(sight: Sight, move: Move) -> tuple[float, int, int]:
    after = Imagined(sight.rules, sight.table, sight.seat).after(move)
    (hand, melds), lost = tiles_after(sight.table, sight.seat, move), lost_by(after)
    kept = tuple(tile for tile in hand if tile not in lost)
    return -after.paid(), _distance(sight, kept, melds), -len(kept)


def _distance(sight: Sight, hand: Tiles, melds: Melds) -> int:
    hands, me = sight.rules.hands, sight.table.seats[sight.seat]
    solver = me.solver if melds is me.melds else hands.solver(melds)
    return solver.distance(*hands.pack(sight.table, sight.seat, hand))


def _has_minimum(sight: Sight) -> bool:
    return bool(sight.rules.scorer.rules.requirements)


def _can_win(sight: Sight, hand: Tiles, melds: Melds) -> bool:
    if not _has_minimum(sight):
        return True
    hands, planner = sight.rules.hands, planner_of(sight.rules)
    solver, packed = hands.solver(melds), hands.pack(sight.table, sight.seat, hand)
    if solver.is_near(*packed):
        table, ready = Imagined(sight.rules, sight.table, sight.seat), solver.best_discards(*packed)
        return any(
            _winning(table, without_one(hand, tile), melds, ready[kind])
            for tile, kind in dict(zip(hand, roles(sight, hand), strict=True)).items()
            if kind in ready and tile != sight.table.offered
        )
    kinds = real_kinds(sight, hand)
    return OpenProspect(planner, kinds, melds, place_of(sight), planner.packer.copies, 0).promise > 0


def _winning(table: Imagined, held: Tiles, melds: Melds, waits: Tiles) -> Tiles:
    """The waits that win on an ordinary discard, with no luck."""
    return tuple(kind for kind in waits if (win := table.score(held, melds, kind, False)) and not win.unmet)
