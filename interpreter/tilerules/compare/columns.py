"""Which rulesets stand side by side, and the short names at the heads of their columns."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import product, takewhile
from math import prod

from tilerules.errors import InputError

MOST_COLUMNS = 16  # compiled look-ups are kept for this many rulesets at a time
_VALUE = re.compile(r"(?:\[[^\]]*\]|[^,])+")


def swept(specs: Sequence[str], sweeps: Sequence[str]) -> list[str]:
    """Each ruleset with each value of each `option=a,b,c`."""
    settings = [_settings(sweep) for sweep in sweeps]
    if (count := len(specs) * prod(map(len, settings))) > MOST_COLUMNS:
        raise InputError(f"this makes {count} columns, and the limit is {MOST_COLUMNS}; compare fewer at a time")
    return ["+".join(pieces) for pieces in product(specs, *settings)]


def short_names(specs: Sequence[str]) -> list[str]:
    """Without the start that all share, and each different from the others."""
    pieces = [re.split(r"(?<![=,\[])\+", spec) for spec in specs]
    shared = len(list(takewhile(lambda alike: len(set(alike)) == 1, zip(*pieces, strict=False))))
    has_base = any(len(each) == shared for each in pieces)
    names = [
        spec if not shared or len(each) == shared else "+" * has_base + "+".join(each[shared:])
        for spec, each in zip(specs, pieces, strict=True)
    ]
    return [
        f"{name} ({names[: index + 1].count(name)})" if name in names[:index] else name
        for index, name in enumerate(names)
    ]


def _settings(sweep: str) -> list[str]:
    option, _, written = sweep.partition("=")
    values = [value.strip() for value in _VALUE.findall(written) if value.strip()]
    if not option.strip() or not values:
        raise InputError(f'--vary cannot use "{sweep}"; write OPTION=A,B,C, with a list as [a,b]')
    if any(re.fullmatch("0[0-9][0-9]", value) for value in values):
        raise InputError(f'in --vary "{sweep}", a comma splits a number in two; write it without the comma')
    return [f"{option.strip()}={value}" for value in values]
