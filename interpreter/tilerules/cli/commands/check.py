from __future__ import annotations

import sys
from typing import Annotated

import typer

from tilerules.engine.examples import run_examples
from tilerules.errors import RulesetError, harmless
from tilerules.rules.ruleset import load


def command(rules: Annotated[list[str], typer.Argument(metavar="RULES...", help="Built-in names or files.")]) -> None:
    """Report every mistake in a ruleset, then run its examples."""
    failed = False
    for spec in rules:
        try:
            report = run_examples(load(spec))
            if report.failures:
                raise RulesetError(report.failures)
            print(harmless(f"{spec}: ok, {report.run} examples"))
        except RulesetError as error:
            print(error, file=sys.stderr)
            failed = True
    raise typer.Exit(int(failed))
