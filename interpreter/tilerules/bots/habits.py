"""What any sensible bot does alike."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

from tilerules.bots.imagining import Imagined
from tilerules.engine.moves import Move, moves_for
from tilerules.engine.sight import Sight
from tilerules.hands.solver import Solver
from tilerules.rules.ruleset import Ruleset
from tilerules.state.hand_rules import WILD

_recent_distance = lru_cache(maxsize=32)(Solver.distance)  # a hand is asked about again at each offer


def roles(sight: Sight, tiles: Iterable[int]) -> list[int]:
    """The kind that each tile counts as, or WILD."""
    role, kind = sight.rules.hands.role, sight.rules.tiles.kind
    return [role(sight.table, sight.seat, tile) for tile in tiles] if role else [kind[tile] for tile in tiles]


def real_kinds(sight: Sight, tiles: Iterable[int]) -> list[int]:
    """What the tiles count as, without the wilds or any beyond the copies of a kind."""
    kinds, copies = roles(sight, tiles), sight.rules.tiles.copies
    if not sight.rules.hands.role:
        return kinds
    return [kind for at, kind in enumerate(kinds) if kind != WILD and kinds[:at].count(kind) < copies[kind]]


def distance_of(sight: Sight) -> int:
    """Of the seat's hand as it is."""
    return _recent_distance(sight.solver, *sight.pack_own())


@lru_cache(maxsize=16)
def surroundings_in(rules: Ruleset) -> list[tuple[int, int, int]]:
    """For each tile: a mask for the kinds that share a group with it, one copy of it, and how many groups hold it.

    A marked tile is never alone.
    """
    layout, forms = rules.hands.forms.layout, rules.hands.forms.slots.values()
    groups = {group.kinds for slots in forms for role in slots.roles for group in role.groups}
    found = []
    for one in layout.one_of:
        holding = [kinds for kinds in groups if kinds & layout.held(one)]
        found.append((layout.fields(reduce(or_, holding, layout.held(one))), one, len(holding)))
    return found + [(0, 1, 0)] * len(rules.tiles.marked_tile)


def is_free_gain(sight: Sight, move: Move, after: Imagined) -> bool:
    """Whether a move that brings no tile pays the seat, and is not one that it could repeat for ever."""
    return after.paid() > 0 and not _is_repeat(sight, move)


def best_win(sight: Sight) -> Move | None:
    """The winning move that scores most, if there is one."""
    wins = [move for move in sight.moves if move.action and move.action.wins]
    if len(wins) < 2:
        return wins[0] if wins else None

    def merit(move: Move) -> tuple[int, ...]:
        table = Imagined(sight.rules, sight.table, sight.seat)
        table.facts = sight.table.facts
        table.run(move.action.before if move.action else None, sight.seat, move)
        win = table.run(lambda _: moves_for(sight.rules).win(move, table, sight.seat))
        return win.merit if win else ()

    return max(wins, key=merit)


def _is_repeat(sight: Sight, move: Move) -> bool:
    """Whether the seat has made this kind of move since the last discard."""
    for event in reversed(sight.events):
        if event.kind in ("discarded", "hand_started"):
            break
        if event.kind == "acted" and event.seat == sight.seat and move.action and event.id == move.action.id:
            return True
    return False


def lost_by(table: Imagined) -> set[int]:
    """The tiles that the seat's last choice obliges it to discard before any others."""
    hand, plain = set(table.seats[table.seat].hand), table.repertoire.plain
    forced = {move.tile for move in table.legal(plain)} if plain else hand
    return forced if forced != hand else set()
