from __future__ import annotations

from typing import Annotated

import typer

from tilerules.cli.common import Discarder, Facts, Json, Round, Rules, Seat, SelfDraw, Win, case_from_flags, print_json
from tilerules.engine.batch import read_cases
from tilerules.engine.cases import score_case
from tilerules.errors import InputError, TilerulesError
from tilerules.rules.ruleset import Ruleset, load


def command(
    rules: Rules,
    hand: Annotated[
        list[str] | None, typer.Argument(metavar="HAND", help="The tiles, with any melds as action:tiles.")
    ] = None,
    win: Win = None,
    self_draw: SelfDraw = False,
    seat: Seat = None,
    round: Round = None,
    discarder: Discarder = None,
    facts: Facts = None,
    batch: Annotated[
        str | None, typer.Option(metavar="FILE", help="Score each JSON line of a file, or of - (input).")
    ] = None,
    as_json: Json = False,
) -> None:
    """Score one hand, or a file of them."""
    if (batch is None) == (not hand):
        raise InputError("give either a hand with --win, or --batch FILE")
    ruleset = load(rules)
    if batch is not None:
        raise typer.Exit(_score_batch(ruleset, batch))
    scored = score_case(ruleset, case_from_flags(" ".join(hand or ()), win, self_draw, seat, round, discarder, facts))
    print_json(scored.to_json())


def _score_batch(rules: Ruleset, file: str) -> int:
    status = 0
    for number, case in read_cases(file):
        try:
            if isinstance(case, InputError):
                raise case
            print_json(score_case(rules, case).to_json())
        except TilerulesError as error:
            print_json({"error": f"line {number}: {error}"})
            status = 2
    return status
