"""Tiles as people type them: ranks, then the suit's letter.

Digits run together where no suit of that letter goes past 9 (`123m`); longer suits separate them (`12k 13k`).
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from tilerules.errors import InputError, did_you_mean
from tilerules.hands.tiles import NO_TILE, Mark, TileSet

_CHUNK = re.compile(r"(?P<ranks>[0-9][0-9\s,]*)(?P<letters>[a-z]{0,2})|(?P<word>[^\W\d]+)|(?P<other>[^\s,、])")
_EMOJI_SELECTORS = str.maketrans("", "", "\ufe0e\ufe0f\ufeff")


class Notation:
    def __init__(self, tiles: TileSet) -> None:
        self.tiles = tiles
        self._kinds: dict[str, dict[int, int]] = {}
        self._spelt_out: dict[str, int] = {}
        for (number, rank), kind in tiles.kind_at.items():
            suit = tiles.suits[number]
            self._kinds.setdefault(suit.letter, {})[rank] = kind
            if suit.symbols:
                self._spelt_out[suit.symbols[suit.ranks.index(rank)]] = kind
        for name, (kind, label) in tiles.named.items():
            self._spelt_out |= dict.fromkeys([name.lower(), *(text.lower() for _, text in label.texts)], kind)
        self._long = {letter for letter, kinds in self._kinds.items() if max(kinds) > 9}
        self._signs = {mark.sign: mark for mark in tiles.marks}
        self._zero = next((mark for mark in tiles.marks if mark.zero_means), None)
        self.texts = (*(self._write_one(tile) for tile in tiles.all), "?")

    def write(self, tiles: Iterable[int]) -> str:
        """The tiles in the order given, as briefly as `read` allows."""
        pieces: list[str] = []
        for letter, run in groupby((self.texts[tile] for tile in tiles), self._shared_letter):
            texts = list(run)
            pieces += ["".join(text[0] for text in texts) + letter] if letter else texts
        brief = all(piece[-1] not in self._long and piece[-2:].isalnum() and piece[-2].isdigit() for piece in pieces)
        return ("" if brief else " ").join(pieces)

    def read(self, text: str) -> tuple[int, ...]:
        return tuple(tile for chunk in self.read_chunks(text) for tile in chunk)

    def read_one(self, text: str) -> int:
        tiles = self.read(text)
        if len(tiles) != 1:
            raise InputError(f'"{text}" should be one tile, such as {self.texts[0]}, but is {len(tiles)}')
        return tiles[0]

    def read_chunks(self, text: str) -> list[tuple[int, ...]]:
        """The tiles, grouped as they were written: `123m45p` gives two chunks."""
        plain = unicodedata.normalize("NFKC", text).translate(_EMOJI_SELECTORS).lower()
        chunks: list[tuple[int, ...]] = []
        for match in _CHUNK.finditer(plain):
            if match["ranks"]:
                chunks.append(self._read_ranks(match["ranks"], match["letters"]))
            else:
                chunks += [(kind,) for kind in self._read_word(match[0])]
        return chunks

    def _read_word(self, word: str) -> list[int]:
        if word in self._spelt_out:
            return [self._spelt_out[word]]
        if all(character in self._spelt_out for character in word):
            return [self._spelt_out[character] for character in word]
        hint = did_you_mean(word, self.tiles.named) or f"write the rank and then the suit, as in {self.texts[0]}"
        raise InputError(f'"{word}" is not a tile; {hint}')

    def _read_ranks(self, digits: str, letters: str) -> tuple[int, ...]:
        written, letter, sign = digits.strip(" ,") + letters, letters[:1], letters[1:]
        if letter not in self._kinds or (sign and sign not in self._signs):
            problem = f'has no suit "{letters}"' if letters else "needs a suit after the rank"
            raise InputError(f'"{written}": this game {problem}; its suits are {", ".join(self._kinds)}')
        ranks = re.findall(r"[0-9]{1,9}" if letter in self._long else r"[0-9]", digits)
        if sign and len(ranks) > 1:
            raise InputError(f'"{written}": write a marked tile by itself, as in {ranks[-1]}{letters}')
        return tuple(self._tile(int(rank), letter, self._signs.get(sign)) for rank in ranks)

    def _tile(self, rank: int, letter: str, mark: Mark | None) -> int:
        kinds, meant = self._kinds[letter], rank
        # Only a plain numbered tile has a zero form.
        if rank == 0 and self._zero and (zero := self._zero.zero_means) in kinds and not self._is_named(kinds[zero]):
            meant, mark = zero or 0, self._zero
        if meant not in kinds:
            ranks = f"{min(kinds)} to {max(kinds)}" if len(kinds) > 2 else " and ".join(map(str, kinds))
            apart = f"; separate the tiles, as in 1{letter} 2{letter}" if rank > max(kinds) > 9 else ""
            raise InputError(f'there is no tile "{rank}{letter}": the ranks of {letter} are {ranks}{apart}')
        # A ruleset that knows the mark but has none on this kind reads the plain tile.
        return self.tiles.marked_tile.get((kinds[meant], mark.id), kinds[meant]) if mark else kinds[meant]

    def _is_named(self, tile: int) -> bool:
        return bool(self.tiles.suits[self.tiles.suit[tile]].names)

    def _write_one(self, tile: int) -> str:
        rank, mark, letter = (
            self.tiles.rank[tile],
            self.tiles.mark[tile],
            self.tiles.suits[self.tiles.suit[tile]].letter,
        )
        if mark is None:
            return f"{rank}{letter}"
        if mark is self._zero and rank == mark.zero_means and not self._is_named(tile):
            return f"0{letter}"
        return f"{rank}{letter}{mark.sign}"

    def _shared_letter(self, text: str) -> str:
        return text[1] if len(text) == 2 and text != self.texts[NO_TILE] and text[1] not in self._long else ""
