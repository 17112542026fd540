from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from metrics.sampling import Observed, allocate, draw, estimate_share, least_size


def test_strata_share_the_sample_in_proportion_and_the_small_ones_get_two():
    assert allocate([600, 300, 100], 50) == [30, 15, 5]
    assert allocate([990, 9, 1], 20) == [17, 2, 1]


@given(st.lists(st.integers(1, 40), min_size=1, max_size=6), st.integers(0, 200), st.integers())
def test_a_draw_has_its_size_no_repeat_and_begins_with_every_stratum(sizes, more, seed):
    strata = {f"s{at}": [(at, n) for n in range(size)] for at, size in enumerate(sizes)}
    total = least_size(sizes) + more
    drawn = draw(strata, total, seed)
    assert len(set(drawn)) == len(drawn) == min(total, sum(sizes))
    assert {at for at, _ in drawn[: len(sizes)]} == set(range(len(sizes)))
    assert draw(dict(reversed(strata.items())), total, seed) == drawn


def test_one_large_stratum_gives_wilsons_interval():
    low, high = binomtest(31, 50).proportion_ci(method="wilson")
    assert estimate_share([Observed(10**12, 50, 31)]) == pytest.approx((0.62, low, high))


def test_strata_weigh_by_their_size_and_a_census_is_exact():
    assert estimate_share([Observed(900, 10, 10), Observed(100, 10, 0)]).value == 0.9
    assert estimate_share([Observed(6, 6, 3), Observed(4, 4, 4)]) == (0.7, 0.7, 0.7)
    assert estimate_share([Observed(900, 10, 5), Observed(100, 0, 0)]) is None


@pytest.mark.parametrize("judged", [40, 100], ids=["begun", "finished"])
def test_the_interval_covers_the_true_share(judged):
    random = Random(1)
    shapes = [(900, 0.9), (500, 0.6), (300, 0.7), (120, 0.3), (30, 0.95), (8, 0.5)]
    strata = {
        str(at): [(at, random.random() < share) for _ in range(size)]
        for at, (size, share) in enumerate(shapes)
    }
    truth = sum(hit for members in strata.values() for _, hit in members) / 1858
    covered = 0
    for seed in range(400):
        seen = Counter(draw(strata, 100, seed)[:judged])
        observed = [
            Observed(size, seen[at, True] + seen[at, False], seen[at, True])
            for at, (size, _) in enumerate(shapes)
        ]
        _, low, high = estimate_share(observed)
        covered += low <= truth <= high
    assert 0.94 <= covered / 400 <= 0.99
