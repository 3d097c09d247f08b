"""Reads a file of scoring cases, one JSON object a line."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tilerules.errors import InputError
from tilerules.loading.files import decode, read_text


def read_cases(file: str) -> Iterator[tuple[int, dict[str, Any] | InputError]]:
    """Each line's number and its case, or why it cannot be read. The file `-` is standard input."""
    text = decode(sys.stdin.buffer.read(), "the input") if file == "-" else read_text(Path(file))
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                case = json.loads(line)
            except (ValueError, RecursionError) as error:
                case = InputError(f"this is not JSON: {getattr(error, 'msg', 'it is too big')}")
            yield number, case if isinstance(case, (dict, InputError)) else InputError("a case is one {...} object")
