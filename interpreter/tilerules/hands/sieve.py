"""Two quick ways to show that a hand is far from a form. Both may pass a hand that is far; neither fails a near one.

The *gain* of some tiles is the most that "tiles kept less tiles missing" can be, over any groups of the form. A hand
at most one tile from a target of `size` tiles gains at least `size - 2`, and blocks of kinds that no group joins
gain independently. So the `Sieve` looks up each block, and adds the gains of all forms at once, a field for each.

Where groups join all the kinds there are no blocks, and the `Probe` tries to cover the hand directly.
"""

from collections.abc import Callable, Iterable, Sequence

from tilerules.hands.layout import Layout, bundle, connect, set_bits
from tilerules.hands.memo import Memo
from tilerules.hands.pieces import Pieces

BLOCK_KINDS = 9


class Sieve:
    """`gains` has a function for each form, and `joined` the sets of kinds that must share a block."""

    def __init__(
        self, layout: Layout, gains: Sequence[Callable[[int], int]], joined: Iterable[int], largest_size: int
    ) -> None:
        alone = (1 << bit for bit in set_bits(layout.guards))
        blocks = bundle(connect([*joined, *alone]), BLOCK_KINDS) if gains else []
        self.blocks = tuple(layout.fields(kinds) for kinds in blocks)
        self._gains = gains
        self._largest_size = largest_size
        self._width = (largest_size * (len(blocks) + 1)).bit_length() + 1
        self.block_gains = Memo(self._pack_gains, 200_000)

    def flag(self, form: int) -> int:
        """The bit that is set in `head_start` plus the gains of the blocks, if the form may be near."""
        return 1 << self._width * (form + 1) - 1

    def head_start(self, form: int, size: int) -> int:
        return self.flag(form) - (max(size - 2, 0) << self._width * form)

    def _pack_gains(self, tiles: int) -> int:
        packed = 0
        for gain in reversed(self._gains):
            packed = packed << self._width | min(gain(tiles), self._largest_size)
        return packed


class Probe:
    """Covers tiles with pieces, ignoring the number of slots and the limit on copies."""

    def __init__(self, layout: Layout, pieces: Pieces) -> None:
        self._layout = layout
        self._pieces = pieces
        self._closest = Memo(self._list_closest, 30_000)

    def passes(self, tiles: int, spare: int, missing: int) -> bool:
        """Whether a cover leaves at most `spare` tiles over, and is at most `missing` tiles short."""
        if not tiles:
            return True
        top = tiles.bit_length()
        for short, piece in self._closest[tiles & self._pieces.nearby[top]]:
            if short > missing:
                break
            if self.passes(tiles - piece, spare, missing - short):
                return True
        return spare > 0 and self.passes(tiles - self._layout.below_top[top] - 1, spare - 1, missing)

    def _list_closest(self, tiles: int) -> tuple[tuple[int, int], ...]:
        fitting = sorted(self._pieces.fitting[tiles], key=lambda piece: -piece.short)
        least_short = {piece.tiles: piece.short for piece in fitting}
        return tuple(sorted((short, piece) for piece, short in least_short.items()))
