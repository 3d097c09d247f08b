from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from tilerules.bots import DEFAULT_BOT
from tilerules.cli.common import Json, Rules, print_json
from tilerules.compare.simulation import simulate
from tilerules.console.output import make_console
from tilerules.rules.ruleset import load


def command(
    rules: Rules,
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: int = 1,
    bot: str = DEFAULT_BOT,
    jobs: Annotated[int, typer.Option(min=1)] = 1,
    records: Path | None = None,
    max_hands: Annotated[int | None, typer.Option(min=1)] = None,
    as_json: Json = False,
) -> None:
    """Let bots play whole games."""
    ruleset, errors = load(rules), make_console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Playing", total=games)
        result = simulate(
            ruleset,
            games,
            seed,
            bot,
            jobs=jobs,
            max_hands=max_hands,
            records=records,
            on_game=lambda: progress.advance(task),
        )
    print_json(result.to_json())
