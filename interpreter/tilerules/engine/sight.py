"""What one seat may know. Bots and the console are given nothing else."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from tilerules.engine.events import Event
from tilerules.engine.moves import Move
from tilerules.hands.tiles import NO_TILE
from tilerules.language.vocabulary import Variable
from tilerules.rules.ruleset import Ruleset
from tilerules.state.table import Table

Variables = tuple[Variable, ...]


@dataclass(slots=True)
class Sight:
    """`table` is a copy in which hidden tiles are NO_TILE and hidden variables have their starting values.

    The ruleset's own compiled rules and scorer run on it, so a bot can ask "what if" and learn no secret.
    """

    rules: Ruleset
    seat: int
    table: Table
    moves: Sequence[Move]  # empty unless the seat is to act
    log: list[Event]  # the seat's own copy, which grows as the game goes on
    logged: int

    @property
    def events(self) -> list[Event]:
        """The whole game so far."""
        return self.log[: self.logged]

    def unseen(self) -> list[int]:
        """For each kind, the copies that the seat has not seen this hand."""
        table, rules = self.table, self.rules
        seen = [
            tile
            for each in rules.table_variables
            if each.is_zone and each.visible != "nobody"
            for tile in table.state[each.slot]
        ]
        zones = [each.slot for each in rules.seat_variables if each.is_zone]
        for player in table.seats:
            seen += player.pond
            seen += player.hand if player.packed else ()
            for meld in player.melds:
                seen += meld.tiles
            for slot in zones:
                seen += player.state[slot]
        left, kind = [*rules.tiles.copies, 0], rules.tiles.kind
        for tile in seen:
            left[kind[tile]] -= 1
        return left[:-1]


def as_seen_by(rules: Ruleset, table: Table, seat: int) -> Table:
    """With NOBODY as the seat, what an onlooker sees."""
    of_table, of_own_seat, of_other_seats, face_down = _secrets(rules)
    seats = []
    for index, player in enumerate(table.seats):
        seats.append(player.copy() if index == seat or player.shown else player.with_hand_hidden(face_down))
        if secrets := of_own_seat if index == seat else of_other_seats:
            _hide(seats[index].state, secrets)
    seen = table.copy(seats)
    _hide(seen.state, of_table)
    return seen


def _hide(state: list[object], secrets: Variables) -> None:
    for variable in secrets:
        value = state[variable.slot]
        state[variable.slot] = (NO_TILE,) * len(value) if variable.is_zone else variable.start  # type: ignore[arg-type]


@lru_cache(maxsize=16)
def _secrets(rules: Ruleset) -> tuple[Variables, Variables, Variables, frozenset[str]]:
    return (
        tuple(variable for variable in rules.table_variables if variable.visible == "nobody"),
        tuple(variable for variable in rules.seat_variables if variable.visible == "nobody"),
        tuple(variable for variable in rules.seat_variables if variable.visible != "everyone"),
        frozenset(id for id, action in rules.actions.items() if action.face_down),
    )
