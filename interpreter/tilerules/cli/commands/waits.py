from __future__ import annotations

from typing import Annotated

import typer

from tilerules.cli.common import Facts, Json, Rules, facts_from_flags, load_rules, print_json
from tilerules.engine.analysis import analyse


def command(
    rules: Rules,
    hand: Annotated[list[str], typer.Argument(metavar="HAND", help="The tiles, with any melds as action:tiles.")],
    facts: Facts = None,
    as_json: Json = False,
) -> None:
    """Show a hand's distance from ready, waits and best discards."""
    analysis = analyse(load_rules(rules), " ".join(hand), facts_from_flags(facts))
    if as_json:
        print_json(analysis.to_json())
        return
    texts, distance = analysis.rules.notation.texts, analysis.distance
    print({-1: "Complete.", 0: "Ready.", 1: "1 tile from ready."}.get(distance, f"{distance} tiles from ready."))
    heading = "waits" if distance <= 0 else "useful"
    if analysis.useful:
        print(f"{heading.capitalize()}:", *(texts[tile] for tile in analysis.useful))
    if distance >= 0:
        for tile, useful in sorted(analysis.discards.items(), key=lambda option: -len(option[1])):
            print(f"Discard {texts[tile]}, {heading}:", *(texts[each] for each in useful))
