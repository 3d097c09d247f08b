"""Shapes against the groups of real games, and against trying every multiset of a small set of tiles."""

from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.hands.games import OK_SHAPES, SHAPES, runs
from tilerules.hands.shapes import TooLarge, expand


def groups(suits, ranks, copies, size, same=(), distinct=(), consecutive=False, wrap="never", only=None):
    kinds = {kind: (kind // ranks, kind % ranks + 1) for kind in only or range(suits * ranks)}
    spans = dict.fromkeys(range(suits), (1, ranks))
    traits = {"same": frozenset(same), "distinct": frozenset(distinct)}
    return list(expand(kinds, [copies] * suits * ranks, spans, size, **traits, consecutive=consecutive, wrap=wrap))


def test_the_groups_of_real_games():
    assert groups(3, 9, 4, 3, same=["suit"], consecutive=True) == SHAPES["run"]
    assert groups(3, 9, 4, 3, same=["suit"], consecutive=True, wrap="always") == runs((0, 9, 18), 9, 3, 2)
    assert groups(4, 13, 2, 3, same=["suit"], consecutive=True, wrap="one_is_high") == OK_SHAPES["run"]
    assert groups(4, 13, 2, 2, same=["suit"], consecutive=True, wrap="one_is_high") == OK_SHAPES["step"]
    assert groups(4, 13, 2, 3, same=["rank"], distinct=["suit"]) == sorted(OK_SHAPES["set"])
    assert groups(4, 13, 2, 3, same=["tile"]) == []


def test_a_whole_suit_is_one_run_however_it_wraps():
    assert groups(1, 3, 4, 3, consecutive=True, wrap="always") == [(0, 1, 2)]


def test_runs_wrap_at_the_ends_of_the_suit_and_not_of_the_allowed_kinds():
    assert groups(1, 9, 4, 3, consecutive=True, wrap="always", only=[1, 2, 3, 4]) == [(1, 2, 3), (2, 3, 4)]


traits = st.sets(st.sampled_from(["suit", "rank", "tile"]), max_size=2)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.integers(1, 3), st.integers(1, 4), traits, traits, st.sampled_from([None, "never", "one_is_high", "always"]))
def test_expansion_agrees_with_trying_every_multiset(copies, size, same, distinct, wrap):
    starts = {None: 0, "never": 5 - size, "one_is_high": min(6 - size, 4), "always": 4}[wrap]
    sequences = [sorted((start + step) % 4 for step in range(size)) for start in range(starts)]

    def fits(group):
        values = {"suit": [kind // 4 for kind in group], "rank": [kind % 4 for kind in group], "tile": group}
        return (
            all(group.count(kind) <= copies for kind in group)
            and all(len(set(values[trait])) == 1 for trait in same)
            and all(len(set(values[trait])) == size for trait in distinct)
            and (wrap is None or sorted(values["rank"]) in sequences)
        )

    found = groups(3, 4, copies, size, same, distinct, wrap is not None, wrap or "never")
    expected = list(filter(fits, combinations_with_replacement(range(12), size)))
    assert sorted(tuple(sorted(group)) for group in found) == expected


@pytest.mark.parametrize(("size", "consecutive"), [(5, False), (40, False), (12, True), (10**9, False)])
def test_a_shape_far_too_loose_is_refused(size, consecutive):
    with pytest.raises(TooLarge):
        groups(10, 20, 16, size, consecutive=consecutive)
