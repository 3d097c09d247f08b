"""Times the kernel: `python -m tests.hands.speed [GAME ...]`. Each figure is for hands not asked about before."""

import random
import resource
import sys
from time import process_time

from mahjong.shanten import Shanten

from tests.hands.games import GAMES


def microseconds(question, hands, *more):
    start = process_time()
    for hand in hands:
        question(hand, *more)
    return (process_time() - start) / len(hands) * 1e6


def efficient_play(rng, game, kernel, deals):
    """Microseconds a turn, to draw and then discard for the most useful kinds, until the hand wins."""
    solver, units, wall, size = kernel.given(()), kernel.units, game.wall(), game.forms[0].size
    turns, spent = 0, 0.0
    for _ in range(deals):
        tiles = rng.sample(wall, size + 12)
        hand = sum(units[kind] for kind in tiles[: size - 1])
        start = process_time()
        for kind in tiles[size - 1 :]:
            hand += units[kind]
            if solver.is_complete(hand):
                break
            discards = solver.best_discards(hand)
            hand -= units[max(discards, key=lambda each, discards=discards: len(discards[each]))]
            turns += 1
        spent += process_time() - start
    return spent / turns * 1e6


def report(name):
    rng, game = random.Random(1), GAMES[name]
    kernel, wall, size = game.kernel(), game.wall(), game.forms[0].size
    solver = kernel.given(())
    scale = 10_000 if name in ("riichi", "wrapped", "taiwanese") else 1000

    def dealt(tiles, count):
        return [sum(kernel.units[kind] for kind in rng.sample(wall, tiles)) for _ in range(count)]

    def show(label, first, later):
        print(f"{name:10} {label:22} first {first:8.1f} us   later {later:8.1f} us")

    for label, tiles in (("is_near", size), ("waits", size - 1), ("distance", size)):
        times = [microseconds(getattr(solver, label), dealt(tiles, scale)) for _ in range(5)]
        show(label, times[0], times[-1])
    times = [efficient_play(rng, game, kernel, scale // 10) for _ in range(5)]
    show("efficient turn", times[0], times[-1])
    won = [sum(kernel.units[kind] for kind in game.hand_near(rng, size, 0)) for _ in range(1000)]
    show("readings", microseconds(solver.readings, won[:500]), microseconds(solver.readings, won[500:]))
    if name == "okey":
        for label, tiles in (("is_near", 12), ("distance", 12), ("best_discards", 13)):
            times = [microseconds(getattr(solver, label), dealt(tiles, 100), 2) for _ in range(2)]
            show(f"{label}, 2 wilds", *times)
    if name == "riichi":
        hands = [rng.sample(wall, 14) for _ in range(5000)]
        tallies = [[hand.count(kind) for kind in range(34)] for hand in hands]
        print(f"{'mahjong':10} {'shanten':22} {microseconds(Shanten.calculate_shanten, tallies):14.1f} us")


if __name__ == "__main__":
    for name in sys.argv[1:] or ("riichi", "ok", "mcr", "okey"):
        report(name)
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
