"""Reads a file of scoring cases: one JSON object a line, or the same objects indented or in one JSON list."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Iterator
from typing import Any

from tilerules.errors import InputError, folded
from tilerules.loading.files import decode, read_text
from tilerules.loading.limits import MAX_INPUT_BYTES

Case = dict[str, Any] | InputError

# Word processors and chat programs put these in place of spaces.
_SPACES = str.maketrans("\u00a0\u202f\u3000\ufeff", "    ")
_BETWEEN_CASES = re.compile(r"[\s,\[\]]*")
_NEXT_CASE = re.compile(r"\n(?=[^\S\n]*[^\s\"}\]])|\Z")  # a line that does not carry on an indented case


def read_cases(file: str) -> Iterator[tuple[int, Case]]:
    """Each case or why it cannot be read, with the line on which it starts. The file `-` is standard input."""
    text = _read(file).translate(_SPACES)
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, strict=False)
    position, number = 0, 1
    while (start := _end_of(_BETWEEN_CASES, text, position)) < len(text):
        # Cut out first, since the decoder counts all the lines before each mistake.
        stretch = text[start : _end_of(_NEXT_CASE, text, start)]
        number += text.count("\n", position, start)
        offset = 0
        while offset < len(stretch):  # a list may hold many cases on one line
            case, end = _case_at(decoder, stretch, offset)
            yield number, case
            end = _end_of(_BETWEEN_CASES, stretch, end)
            number, offset = number + stretch.count("\n", offset, end), end
        position = start + len(stretch)


def _read(file: str) -> str:
    if file == "-":
        return decode(sys.stdin.buffer.read(MAX_INPUT_BYTES + 1), "the input")
    if os.path.exists(file) and not os.path.isfile(file) and not os.path.isdir(file):
        with open(file, "rb") as pipe:  # the user named it, so waiting for it is what they want
            return decode(pipe.read(MAX_INPUT_BYTES + 1), file)
    return read_text(file)


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.search(text, start)
    return match.end() if match else start


def _case_at(decoder: json.JSONDecoder, text: str, start: int) -> tuple[Case, int]:
    """The case, and where it ends."""
    if not text.startswith("{", start):
        line_end = text.find("\n", start) + 1 or len(text)
        return InputError('a case is one JSON object, as in {"hand": "...", "win": "..."}'), line_end
    try:
        return decoder.raw_decode(text, start)
    except InputError as error:
        return error, len(text)
    except json.JSONDecodeError as error:
        return InputError(f"this is not JSON at column {error.colno}; {_advice(text, error)}"), len(text)
    except (ValueError, RecursionError):
        return InputError("this case is nested too deeply, or has too long a number"), len(text)


def _advice(text: str, error: json.JSONDecodeError) -> str:
    found = text[error.pos : error.pos + 5]
    if found[:1] in tuple("'“”‘’"):
        return 'use straight double quotes: "'
    if found.lower().startswith(("true", "false", "none", "yes", "no")):
        return "write true, false or null, in small letters"
    return error.msg[:1].lower() + error.msg[1:].removesuffix(" at")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    seen: set[str] = set()
    for key, _ in pairs:
        if folded(key) in seen:
            raise InputError(f'"{key}" is given twice; keep one')
        seen.add(folded(key))
    return dict(pairs)
