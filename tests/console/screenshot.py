"""Prints a real game as an 80x24 terminal shows it: `python -m tests.console.screenshot [RULES [LANG]]`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.console.positions import position, saved
from tests.console.window import Window


def is_worth_showing(match):
    """Some way into a hand, with a meld on the table and two actions to choose between."""
    seats = match.table.seats
    actions = {move.action for move in match.moves if move.action}
    is_busy = len(seats[match.seat].discards) >= 6 and any(seat.melds for seat in seats)
    return is_busy and len(actions) > 1 and not any(action.wins for action in actions)


def screenshot(rules="riichi", language="en"):
    with TemporaryDirectory() as folder:
        file = saved(position(rules, is_worth_showing), Path(folder, "game.jsonl"))
        with Window("play", "--resume", file, "--lang", language, data_folder=folder) as window:
            return window.until("\n>\n")


if __name__ == "__main__":
    print(screenshot(*sys.argv[1:]))
