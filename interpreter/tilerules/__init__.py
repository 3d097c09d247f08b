"""Mahjong-family games whose rules are data. What is not named in `__all__` is private."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tilerules.errors import IllegalAction, InputError, RulesetError, TilerulesError

if TYPE_CHECKING:
    from tilerules.api import Game, Ruleset, View, compare_rulesets, load, score, simulate, waits

__all__ = [
    "Game",
    "IllegalAction",
    "InputError",
    "Ruleset",
    "RulesetError",
    "TilerulesError",
    "View",
    "compare_rulesets",
    "load",
    "score",
    "simulate",
    "waits",
]


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version("tilerules")
    # Imported on first use, so that a command loads only what it needs.
    if name not in __all__:
        raise AttributeError(f"module 'tilerules' has no attribute {name!r}")
    globals()[name] = value = getattr(import_module("tilerules.api"), name)
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
