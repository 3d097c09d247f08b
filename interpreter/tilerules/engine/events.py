"""Everything that happens at a table, as the record of it that a seat, a console or a converter reads.

| kind         | seat    | tiles        | id             | other     | amount | detail                    |
|--------------|---------|--------------|----------------|-----------|--------|---------------------------|
| seats_drawn  |         |              |                |           |        | the seats in drawn order  |
| hand_started | dealer  |              |                |           | round  | the scores                |
| rolled       | roller  |              |                |           | total  | the dice                  |
| moved        | owner   | the tiles    | zone moved to  | old owner |        | the zone moved from       |
| dealt        |         |              |                |           |        |                           |
| drew         | drawer  | the tile     | zone           |           |        |                           |
| took         | taker   | the tile     |                | discarder |        |                           |
| acted        | actor   | what it lays | action         | discarder |        | the suit picked, or None  |
| discarded    | actor   | the tile     | action         |           |        | (sideways, just drawn)    |
| melded       | actor   | the meld     | action         | discarder |        | the Group                 |
| fouled       | fouler  |              | foul           |           |        | the move's action         |
| shown        | owner   | the hand     |                |           |        |                           |
| won          | winner  | winning tile | action         | discarder |        | the Win                   |
| paid         | payer   |              | rule           | payee     | amount |                           |
| hand_ended   |         |              | ending         |           |        | the scores                |
| game_ended   |         |              |                |           |        | the scores                |

An action that discards is told by `discarded` alone. Tiles that a seat may not see are NO_TILE in its copy.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain
from operator import itemgetter
from typing import Any, NamedTuple

from tilerules.hands.memo import Memo
from tilerules.hands.tiles import NO_TILE
from tilerules.state.groups import NOBODY


class Event(NamedTuple):
    kind: str
    seat: int = NOBODY
    tiles: tuple[int, ...] = ()
    id: str = ""
    other: int = NOBODY
    amount: int = 0
    detail: Any = None


Fields = tuple[str, int, tuple[int, ...], str, int, int, Any]  # of an Event
# An event; the seats that see all of it, or None for every seat; and whether the rest see it with its tiles hidden.
Note = tuple[Fields, tuple[int | None, ...] | None, bool]


def _drew(key: tuple[int, int, str]) -> Note:
    seat, tile, zone = key
    return ("drew", seat, (tile,), zone, NOBODY, 0, None), (seat,), True


def _discarded(key: tuple[int, int, str, bool, bool]) -> Note:
    seat, tile, action, sideways, was_drawn = key
    return ("discarded", seat, (tile,), action, NOBODY, 0, (sideways, was_drawn)), None, False


# Most notes are these two. Sharing them between games leaves the garbage collector little to do.
DREW, DISCARDED = Memo(_drew, 10_000), Memo(_discarded, 20_000)


class Log:
    """The whole game's events, and each seat's own copy.

    Events are noted as bare tuples and written out only when somebody reads, as many games are played unread.
    """

    def __init__(self, players: int) -> None:
        self._full: list[Event] = []
        self._by_seat: list[list[Event]] = [[] for _ in range(players)]
        self._notes: list[Note] = []
        self.note = self._notes.append

    def __len__(self) -> int:
        return len(self._full) + len(self._notes)

    def read(self) -> tuple[list[Event], list[list[Event]]]:
        for fields, knowing, rest_see_it in self._notes:
            event = seen = tuple.__new__(Event, fields)
            self._full.append(event)
            if knowing is not None and rest_see_it:
                kind, seat, tiles, id, other, amount, detail = fields
                detail = detail.face_down() if kind == "melded" else detail
                seen = tuple.__new__(Event, (kind, seat, (NO_TILE,) * len(tiles), id, other, amount, detail))
            for seat, log in enumerate(self._by_seat):
                if knowing is None or seat in knowing:
                    log.append(event)
                elif rest_see_it:
                    log.append(seen)
        self._notes.clear()
        return self._full, self._by_seat

    def discards(self) -> Iterator[tuple[int, int, bool]]:
        """Of this hand, from the last back: the seat, the tile, and whether it was just drawn."""
        for event in chain(map(itemgetter(0), reversed(self._notes)), reversed(self._full)):
            if event[0] == "discarded":
                yield event[1], event[2][0], event[6][1]
            elif event[0] == "hand_started":
                return

    def renumber(self, new_number: Callable[[int], int]) -> None:
        def renumbered(event: Event) -> Event:
            detail = tuple(map(new_number, event.detail)) if event.kind == "seats_drawn" else event.detail
            return event._replace(seat=new_number(event.seat), other=new_number(event.other), detail=detail)

        full, by_seat = self.read()
        self._full = [*map(renumbered, full)]
        self._by_seat = [[*map(renumbered, by_seat[seat])] for seat in sorted(range(len(by_seat)), key=new_number)]
