from collections import Counter
from itertools import permutations
from statistics import mean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.chance import Stream, fresh_seed


@pytest.mark.parametrize(
    ("draw", "pinned"),
    [
        (lambda stream: stream.random(), [0.635075571566631, 0.04888085267215081]),
        (lambda stream: stream.below(1000), [635, 48, 286, 243]),
        (lambda stream: stream.between(-3, 3), [1, -3, -1, -2]),
        (lambda stream: stream.uniform(2, 4), [3.270151143133262, 2.0977617053443014]),
        (lambda stream: stream.chance(0.5), [False, True, True, True]),
        (lambda stream: stream.normal(10, 2), [6.573138654159546, 9.158158015427595]),
        (lambda stream: stream.choice("abcdef"), ["d", "a", "b", "b"]),
        (lambda stream: stream.weighted("abc", [1, 2, 3]), ["c", "a", "b", "b"]),
        (lambda stream: stream.shuffled(range(6)), [[5, 2, 4, 1, 0, 3], [0, 5, 3, 1, 2, 4]]),
        (lambda stream: stream.sample(range(50), 3), [[41, 15, 45], [42, 9, 29]]),
        (lambda stream: stream.fork("ışık", 2).below(10**6), [780397]),
    ],
)
def test_draws_never_change(draw, pinned):
    """A change here gives every shared seed a different match."""
    stream = Stream(7, "cards")
    assert [draw(stream) for _ in pinned] == pinned


def test_each_seed_and_label_has_its_own_stream():
    names = [(1,), (-1,), (1, "cards"), (1, "waits"), (2, "cards"), (1, 23), (12, 3), (10**39,)]
    assert len({Stream(*labels).random() for labels in names}) == len(names)


def test_a_fork_and_its_parent_do_not_disturb_each_other():
    used, fresh = Stream(1), Stream(1)
    used.random()
    assert used.fork("bot").random() == fresh.fork("bot").random()
    assert fresh.random() == Stream(1).random()


def test_between_includes_both_ends():
    stream = Stream(1)
    assert {stream.between(2, 5) for _ in range(200)} == {2, 3, 4, 5}


def test_every_order_is_equally_likely():
    stream = Stream(1)
    counts = Counter(tuple(stream.shuffled("abc")) for _ in range(12_000))
    assert counts == pytest.approx(dict.fromkeys(permutations("abc"), 2000), rel=0.07)


def test_weights_are_followed_and_a_zero_is_never_drawn():
    stream = Stream(1)
    counts = Counter(stream.weighted("abcd", [0, 1, 3, 0]) for _ in range(8000))
    assert counts == pytest.approx({"b": 2000, "c": 6000}, rel=0.07)


def test_normal_has_its_mean_and_deviation():
    stream = Stream(1)
    draws = [stream.normal(10, 2) for _ in range(4000)]
    assert (mean(draws), stdev(draws)) == pytest.approx((10, 2), abs=0.1)


@given(st.integers(), st.lists(st.integers()))
def test_a_shuffle_keeps_the_items_and_leaves_the_original(seed, items):
    before = list(items)
    assert sorted(Stream(seed).shuffled(items)) == sorted(before)
    assert items == before


def test_fresh_seeds_vary_and_are_short_enough_to_type():
    seeds = {fresh_seed() for _ in range(20)}
    assert len(seeds) > 1
    assert all(0 <= seed < 10**9 for seed in seeds)
