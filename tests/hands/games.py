"""The shapes and forms of real games, written out directly, and hands to try on them."""

from itertools import combinations, permutations
from typing import NamedTuple

from tilerules.hands.forms import Form, Forms, Part


class Game(NamedTuple):
    copies: list
    shapes: dict
    forms: list

    def kernel(self):
        return Forms(self.copies, self.shapes, self.forms, [s for s in ("run", "set") if s in self.shapes])

    def wall(self):
        return [kind for kind, count in enumerate(self.copies) for _ in range(count)]

    def winning_hand(self, rng, form):
        while True:
            hand = []
            for part in form.parts:
                groups = [group for shape in part.shapes for group in self.shapes[shape]]
                if form.different:
                    groups = [group for group in groups if group[0] not in hand]
                count = part.count or rng.randint(3, 4)
                for group in rng.sample(groups, count) if form.different else rng.choices(groups, k=count):
                    hand += group
            if len(hand) == form.size and all(hand.count(kind) <= self.copies[kind] for kind in hand):
                return hand

    def hand_near(self, rng, size, changes):
        """So many tiles of a winning hand, of which some are then swapped for others."""
        hand = rng.sample(self.winning_hand(rng, rng.choice(self.forms)), size - changes)
        wall = self.wall()
        for kind in hand:
            wall.remove(kind)
        return hand + rng.sample(wall, changes)


def runs(starts, ranks, size, wraps=0):
    """`wraps` is how many ranks past the highest a run may go."""
    return [
        tuple(start + (first + step) % ranks for step in range(size))
        for start in starts
        for first in range(ranks - size + 1 + wraps)
    ]


def standard(melds, pairs=("pair",)):
    return Form("standard", (Part(melds, ("run", "set")), Part(1, pairs)), 3 * melds + 2)


def seven_pairs(different):
    return Form("seven_pairs", (Part(7, ("pair",)),), 14, different)


ENDS = [0, 8, 9, 17, 18, 26, *range(27, 34)]
KNITS = [
    tuple(sorted(9 * suit + first + step for first, suit in enumerate(suits) for step in (0, 3, 6)))
    for suits in permutations(range(3))
]
SHAPES = {
    "run": runs((0, 9, 18), 9, 3),
    "set": [(kind,) * 3 for kind in range(34)],
    "pair": [(kind,) * 2 for kind in range(34)],
    "end": [(kind,) for kind in ENDS],
    "end_pair": [(kind, kind) for kind in ENDS],
    "knit": KNITS,
    "scatter": [group for knit in KNITS for group in combinations((*knit, *range(27, 34)), 14)],
}
ORPHANS = Form("orphans", (Part(12, ("end",)), Part(1, ("end_pair",))), 14, different=True)
KNITTED = Form("knitted", (Part(1, ("knit",)), Part(1, ("run", "set")), Part(1, ("pair",))), 14)
SCATTERED = Form("scattered", (Part(1, ("scatter",)),), 14)
WRAPPED_RUNS = runs((0, 9, 18), 9, 3, 2) + runs((27,), 4, 3, 2) + runs((31,), 3, 3)

COLOURS = (0, 13, 26, 39)


def colour_sets(size):
    return [tuple(start + rank for start in starts) for rank in range(13) for starts in combinations(COLOURS, size)]


OK_SHAPES = {
    "run": runs(COLOURS, 13, 3, 1),
    "set": colour_sets(3),
    "two": colour_sets(2),
    "step": runs(COLOURS, 13, 2, 1),
    "pair": [(kind, kind) for kind in range(52)],
}
OKEY_SHAPES = {
    "run": [group for size in (3, 4, 5) for group in runs(COLOURS, 13, size, 1)],
    "set": colour_sets(3) + colour_sets(4),
    "pair": OK_SHAPES["pair"],
}

GAMES = {
    "riichi": Game([4] * 34, SHAPES, [standard(4), seven_pairs(True), ORPHANS]),
    "wrapped": Game([4] * 34, {**SHAPES, "run": WRAPPED_RUNS}, [standard(4), seven_pairs(True), ORPHANS]),
    "taiwanese": Game([4] * 34, SHAPES, [standard(5)]),
    "mcr": Game([4] * 34, SHAPES, [standard(4), seven_pairs(False), ORPHANS, KNITTED, SCATTERED]),
    "ok": Game([2] * 52, OK_SHAPES, [standard(4, ("two", "step"))]),
    "ok_set": Game([2] * 52, OK_SHAPES, [standard(4, ("two",))]),
    "ok_twin": Game([2] * 52, OK_SHAPES, [standard(4)]),
    "ok_any": Game([2] * 52, OK_SHAPES, [standard(4, ("two", "step", "pair"))]),
    "okey": Game([2] * 52, OKEY_SHAPES, [Form("groups", (Part(None, ("run", "set")),), 14), seven_pairs(False)]),
}
