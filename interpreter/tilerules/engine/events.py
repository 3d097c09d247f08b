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

from typing import Any, NamedTuple

from tilerules.state.groups import NOBODY


class Event(NamedTuple):
    kind: str
    seat: int = NOBODY
    tiles: tuple[int, ...] = ()
    id: str = ""
    other: int = NOBODY
    amount: int = 0
    detail: Any = None
