"""What one seat may know. Bots and the console are given nothing else."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from tilerules.engine.events import Event, Log, SeatLog
from tilerules.engine.moves import Move
from tilerules.hands.memo import Memo
from tilerules.hands.tiles import NO_TILE
from tilerules.language.vocabulary import Variable
from tilerules.rules.ruleset import Ruleset
from tilerules.state.table import Seat, Table


@dataclass(slots=True)
class Sight:
    """`table` is a copy in which hidden tiles are NO_TILE and hidden variables have their starting values.

    The ruleset's own compiled rules and scorer run on it, so a bot can ask "what if" and learn no secret.
    """

    rules: Ruleset
    seat: int
    table: Table
    moves: Sequence[Move]  # empty unless the seat is to act
    _log: tuple[Log, SeatLog, int] | None = None  # and how long it was

    @property
    def events(self) -> list[Event]:
        """The whole game so far, as the seat was told it."""
        return Log.told(*self._log) if self._log else []

    def unseen(self) -> Sequence[int]:
        """For each kind, the copies that the seat has not seen this hand."""
        return self.rules.hands.forms.layout.counts(self.unseen_tiles())

    def unseen_tiles(self) -> int:
        """The same, packed."""
        table, hands, screens = self.table, self.rules.hands, _screens_of(self.rules)
        seen, units = 0, hands.units
        for slot in screens.table_zones:
            for tile in table.state[slot]:
                seen += units[tile]
        for player in table.seats:
            if player.packed:
                seen += player.packed
            for tile in player.discards:
                seen += units[tile]
            for index in player.taken:
                seen -= units[player.discards[index]]
            for meld in player.melds:
                for tile in meld.tiles:
                    seen += units[tile]
            for slot in screens.seat_zones:
                for tile in player.state[slot]:
                    seen += units[tile]
        layout = hands.forms.layout
        return layout.without(layout.supply, seen & layout.all_fields)


def as_seen_by(rules: Ruleset, table: Table, seat: int) -> Table:
    """With NOBODY as the seat, what an onlooker sees."""
    screens = _screens_of(rules)
    seats, own, nobody = [], table.seats[seat], table.seats[-1]
    for player in table.seats:
        if player is nobody:
            break
        state = player.state.copy()
        variables, zones = screens.own if player is own else screens.others
        for slot, start in variables:
            state[slot] = start
        for slot in zones:
            state[slot] = _FACE_DOWN[len(state[slot])]
        if player is own or player.shown:
            seats.append(player.copy(state))
            continue
        melds = player.melds
        if screens.face_down and melds:
            melds = tuple([meld.face_down() if meld.action in screens.face_down else meld for meld in melds])
        seats.append(Seat(
            player.solver, state, player.score, _FACE_DOWN[len(player.hand)], melds, player.discards, player.sideways,
            player.taken, NO_TILE, player.just_called, False, 0, 0, (), False, 0,
        ))  # fmt: skip
    seats.append(screens.nobody)
    seen = table.copy(seats)
    state, (variables, zones) = seen.state, screens.table
    for slot, start in variables:
        state[slot] = start
    for slot in zones:
        state[slot] = _FACE_DOWN[len(state[slot])]
    return seen


class _Screen(NamedTuple):
    """What is hidden of some state: each variable's slot and starting value, and the slots of zones."""

    variables: list[tuple[int, Any]]
    zones: list[int]

    @classmethod
    def of(cls, variables: Iterable[Variable], *visible: str) -> _Screen:
        hidden = [each for each in variables if each.visible not in visible]
        return cls(
            [(each.slot, each.start) for each in hidden if not each.is_zone],
            [each.slot for each in hidden if each.is_zone],
        )


class _Screens:
    def __init__(self, rules: Ruleset) -> None:
        self.table = _Screen.of(rules.table_variables, "everyone", "owner")
        self.own = _Screen.of(rules.seat_variables, "everyone", "owner")
        self.others = _Screen.of(rules.seat_variables, "everyone")
        self.face_down = frozenset(id for id, action in rules.actions.items() if action.face_down)
        self.table_zones = [each.slot for each in rules.table_variables if each.is_zone and each.visible != "nobody"]
        self.seat_zones = [each.slot for each in rules.seat_variables if each.is_zone]
        self.nobody = rules.empty_seat()  # no rule can change it, so all sights share one
        self.nobody.waits, self.nobody.near = (), False


_screens_of = lru_cache(maxsize=16)(_Screens)
_FACE_DOWN = Memo[int, tuple[int, ...]](lambda count: (NO_TILE,) * count, 300)
