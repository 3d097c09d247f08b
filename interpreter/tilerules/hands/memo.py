"""A cache that fills itself and has a ceiling.

A hit is a plain dictionary look-up. A full cache is emptied, which costs less than tracking what was used last.
"""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """`memo[key]` is `compute(key)`, with at most `capacity` answers kept."""

    __slots__ = ("_capacity", "_compute")

    def __init__(self, compute: Callable[[Key], Value], capacity: int) -> None:
        self._compute = compute
        self._capacity = capacity

    def __missing__(self, key: Key) -> Value:
        value = self._compute(key)
        if len(self) >= self._capacity:
            self.clear()
        self[key] = value
        return value
