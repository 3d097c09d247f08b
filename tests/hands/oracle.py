"""Slow, plain answers to the kernel's questions, sharing no code or method with it.

`Listing` writes out every winning hand of a small game and compares. `divisions` covers a hand of any game.
"""

from collections import Counter
from itertools import combinations_with_replacement, product


def residues(form, shapes, shown):
    """The (counts, size) that the concealed tiles may have to make beside the shown melds."""
    if form.different and shown:
        return set()
    smallest = [min((len(g) for s in part.shapes for g in shapes[s]), default=0) for part in form.parts]
    counted = all(part.count is not None for part in form.parts)
    fixed = counted and form.size == sum(part.count * n for part, n in zip(form.parts, smallest, strict=True))
    places = [
        [
            (at, size)
            for at, part in enumerate(form.parts)
            if shape in part.shapes
            for size in ({smallest[at]} - {0} if fixed else {len(group) for group in shapes[shape]})
        ]
        for shape in shown
    ]
    found = set()
    for choice in product(*places):
        used = Counter(at for at, _ in choice)
        counts = tuple(None if part.count is None else part.count - used[at] for at, part in enumerate(form.parts))
        size = form.size - sum(size for _, size in choice)
        if size >= 0 and all(count is None or count >= 0 for count in counts):
            found.add((counts, size))
    return found


def selections(form, shapes, counts, size):
    """Every sorted choice of (shape, group) with these counts and this many tiles."""
    chosen = {((), 0)}
    for part, count in zip(form.parts, counts, strict=True):
        groups = [(shape, group) for shape in part.shapes for group in shapes[shape]]
        most = size // min((len(group) for _, group in groups), default=size + 1)
        picks = [
            (pick, sum(len(group) for _, group in pick))
            for number in (range(most + 1) if count is None else [count])
            for pick in combinations_with_replacement(groups, number)
        ]
        picks = [(pick, tiles) for pick, tiles in picks if tiles <= size]
        chosen = {(tuple(sorted(old + new)), a + b) for old, a in chosen for new, b in picks if a + b <= size}
    return {groups for groups, tiles in chosen if tiles == size and (not form.different or all_different(groups))}


def all_different(groups):
    kinds = [kind for _, group in groups for kind in set(group)]
    return len(kinds) == len(set(kinds))


class Listing:
    """`wanted` is a list of (form, counts, size). Hands are lists of kinds."""

    def __init__(self, copies, shapes, wanted):
        self.copies = copies
        self.targets = {}
        for form, counts, size in wanted:
            for groups in selections(form, shapes, counts, size):
                tiles = self.tally([kind for _, group in groups for kind in group])
                self.targets.setdefault(tiles, set()).add((form.id, groups))

    def tally(self, hand):
        return tuple(hand.count(kind) for kind in range(len(self.copies)))

    def readings(self, hand, wilds):
        held = self.tally(hand)
        return {
            reading
            for target, readings in self.targets.items()
            if sum(target) == len(hand) + wilds and all(map(lambda h, t, c: h <= min(t, c), held, target, self.copies))
            for reading in readings
        }

    def waits(self, hand, wilds):
        return tuple(kind for kind in range(len(self.copies)) if self.readings([*hand, kind], wilds))

    def distance(self, hand, wilds):
        held = tuple(map(min, self.tally(hand), self.copies))
        return min(
            (
                max(sum(target) - sum(map(min, target, held)) - wilds, 0) - 1
                for target in self.targets
                if sum(target) - sum(map(min, target, self.copies)) <= wilds
            ),
            default=99,
        )


def useful(distance, kinds, hand, wilds):
    now = distance(hand, wilds)
    return tuple(kind for kind in range(kinds) if distance([*hand, kind], wilds) < now)


def best_discards(distance, kinds, hand, wilds):
    left = {kind: hand[: hand.index(kind)] + hand[hand.index(kind) + 1 :] for kind in sorted(set(hand))}
    distances = {kind: distance(rest, wilds) for kind, rest in left.items()}
    least = min(distances.values(), default=None)
    return {kind: useful(distance, kinds, rest, wilds) for kind, rest in left.items() if distances[kind] == least}


def divisions(form, shapes, hand, wilds):
    """The readings of a hand with no shown melds, for games too large to list."""
    held = Counter(hand)
    candidates = [
        (at, shape, group, Counter(group))
        for at, part in enumerate(form.parts)
        for shape in part.shapes
        for group in shapes[shape]
        if sum(kind not in held for kind in set(group)) <= wilds
    ]

    def divide(rest, wilds, chosen):
        if not rest and not wilds:
            used = Counter(at for at, _, _ in chosen)
            groups = tuple(sorted((shape, group) for _, shape, group in chosen))
            filled = all(part.count in (None, used[at]) for at, part in enumerate(form.parts))
            if filled and (not form.different or all_different(groups)):
                yield form.id, groups
            return
        lowest = min(rest, default=None)
        for at, shape, group, tiles in candidates:
            if lowest is None or lowest in tiles:
                short = (tiles - rest).total()
                if short <= wilds:
                    yield from divide(rest - tiles, wilds - short, [*chosen, (at, shape, group)])

    return set(divide(held, wilds, [])) if len(hand) + wilds == form.size else set()


def plain(readings):
    """The kernel's readings in the oracle's terms, having checked that none is repeated."""
    found = {(reading.form, tuple(sorted(reading.groups))) for reading in readings}
    assert len(found) == len(readings)
    return found
