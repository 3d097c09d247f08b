"""What `Forms` promises beyond the answers themselves: limits, shown melds and the order of readings."""

import pytest

from tests.hands.games import GAMES, SHAPES, runs, standard
from tilerules.hands.forms import Form, Forms, Part
from tilerules.hands.memo import Memo
from tilerules.hands.shapes import TooLarge
from tilerules.hands.solver import UNREACHABLE


def pack(kernel, hand):
    return sum(kernel.units[kind] for kind in hand)


def test_long_runs_are_read_whole_and_are_as_near_as_short_ones_end_to_end():
    shapes = {"run": [tuple(range(start, start + size)) for size in range(3, 10) for start in range(13 - size)]}
    kernel = Forms([1] * 12, shapes, [Form("runs", (Part(None, ("run",)),), 9)], [])
    solver = kernel.given(())
    sizes = [sorted(len(kinds) for _, kinds in each.groups) for each in solver.readings(pack(kernel, range(9)))]
    assert sorted(sizes) == [[3, 3, 3], [3, 6], [3, 6], [4, 5], [4, 5], [9]]
    assert solver.waits(pack(kernel, [0, 1, 2, 3, 4, 5, 6, 7])) == (8,)
    assert solver.waits(pack(kernel, [0, 1, 2, 3, 4, 5, 9, 10])) == (8, 11)
    assert solver.distance(pack(kernel, [0, 2, 4, 6, 8, 10])) == 2


@pytest.mark.parametrize(
    "form",
    [
        Form("long", (Part(10**9, ("pair",)),), 2 * 10**9),
        Form("many parts", (Part(1, ("pair",)),) * 20, 40),
        Form("many groups", (Part(1, ("scatter",)),) * 30, 14),
    ],
    ids=lambda form: form.id,
)
def test_a_form_past_the_limits_is_refused(form):
    with pytest.raises(TooLarge):
        Forms([4] * 34, SHAPES, [form], [])


def test_too_many_shown_melds_leave_no_form():
    kernel = GAMES["riichi"].kernel()
    solver, hand = kernel.given(("run",) * 5), pack(kernel, [0, 0])
    assert (solver.distance(hand), solver.is_complete(hand), solver.waits(hand)) == (UNREACHABLE, False, ())


def test_a_larger_shown_meld_fills_one_slot_but_is_never_concealed():
    shapes = {**SHAPES, "four": [(kind,) * 4 for kind in range(34)]}
    kernel = Forms([4] * 34, shapes, [Form("small", (Part(1, ("set", "four")), Part(1, ("pair",))), 5)], ["four"])
    assert kernel.given(("four",)).is_complete(pack(kernel, [1, 1]))
    assert not kernel.given(()).is_complete(pack(kernel, [0, 0, 0, 0, 1, 1]))


def test_the_order_of_readings_ignores_the_spelling_of_ids():
    def readings(run, triplet):
        shapes = {run: SHAPES["run"], triplet: SHAPES["set"], "pair": SHAPES["pair"]}
        kernel = Forms([4] * 34, shapes, [Form("f", (Part(4, (run, triplet)), Part(1, ("pair",))), 14)], [])
        found = kernel.given(()).readings(pack(kernel, [0, 1, 2, 3] * 3 + [9, 9]))
        return [[kinds for _, kinds in reading.groups] for reading in found]

    assert len(readings("a", "z")) == 3
    assert readings("a", "z") == readings("z", "a")


def test_two_hundred_kinds_of_sixteen_copies():
    shapes = {"run": runs(range(0, 200, 10), 10, 3), "set": [(kind,) * 3 for kind in range(200)], "pair": [(199, 199)]}
    kernel = Forms([16] * 200, shapes, [standard(5)], [])
    assert kernel.given(()).waits(pack(kernel, [0] * 12 + [197, 198, 199, 199])) == (196, 199)
    # A pair, four sets and one tile of a run keep 15 of the 17 tiles.
    assert kernel.given(()).distance(pack(kernel, [199] * 17)) == 1


def test_a_memo_stays_within_its_capacity():
    squares = Memo(lambda number: number * number, 10)
    assert [squares[number] for number in range(25)] == [number**2 for number in range(25)]
    assert len(squares) <= 10
