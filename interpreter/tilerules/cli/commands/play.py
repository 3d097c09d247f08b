from __future__ import annotations

from tilerules.bots import DEFAULT_BOT, make_bot
from tilerules.cli.common import Rules
from tilerules.engine.match import Match
from tilerules.errors import IllegalAction
from tilerules.rules.ruleset import load


def command(rules: Rules, seed: int = 1) -> None:
    """Play in the console."""
    match = Match(load(rules), seed)
    write, told = match.rules.notation.write, 0
    while not match.over:
        sight = match.sight(match.seat)
        if match.table.seating[match.seat]:
            match.play(make_bot(DEFAULT_BOT, seed, match.seat)(sight))
            continue
        for event in sight.events[told:]:
            if event.kind in ("discarded", "melded", "won"):
                print(f"seat {event.seat + 1}: {event.id} {write(event.tiles)}")
        told = sight.logged
        print("hand:", write(sight.table.seats[sight.seat].hand), "| moves:", ", ".join(sight.moves))
        try:
            match.play(input("> "))
        except IllegalAction as error:
            print(error)
        except EOFError:
            return
    print(match.scores)
