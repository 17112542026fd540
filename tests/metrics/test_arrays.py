"""The arrays count exactly as the scorer does; and the two second opinions."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from argumentation.prediction import Placement, Prediction, Quote, Status
from metrics.agreement import agreement_cell, kappa
from metrics.arrays import STEPS, CellArrays
from metrics.counts import Counting, Counts, Rule, character_counts, count, count_all
from metrics.matching import Cell, Pair, match_cell


def answer(texts, status=Status.OK):
    return Prediction(status, tuple(map(Quote, texts)))


TEXTS = st.lists(st.text("ab", min_size=1, max_size=10), max_size=3)
CELLS = st.lists(st.builds(match_cell, TEXTS, st.builds(answer, TEXTS, st.sampled_from(Status))))
STEP, COUNTING = st.integers(0, STEPS), st.sampled_from(Counting)


@given(CELLS, CELLS, STEP, COUNTING)
def test_counts_and_curve_are_the_scorers(first, second, step, counting):
    rule, cells = Rule(Fraction(step, STEPS), counting), first + second
    arrays = CellArrays.joined([CellArrays.of([first]), CellArrays.of([second])], 1)
    assert [Counts(*row) for row in arrays.counts(rule)[:, 0]] == [count(c, rule) for c in cells]
    curve = arrays.curve(counting, np.zeros(len(cells), np.int64), 1)
    assert tuple(curve[step, 0, 0]) == count_all(cells, rule)[:3]
    answered = arrays.only(arrays.answered).counts(rule)[:, 0]
    assert [Counts(*row) for row in answered] == [
        count(c, rule) for c in cells if c.status.answered
    ]


@pytest.mark.parametrize("same", [57, 70, 82])
def test_exactly_the_threshold_is_no_match(same):
    arrays = CellArrays.of([[Cell(Status.OK, 1, 1, (Pair(0, 0, same, 100),))]])
    assert [arrays.matches(Fraction(n, 100)).item() for n in (same - 1, same)] == [1, 0]


def test_kappa_is_scikit_learns():
    dice = np.random.default_rng(0)
    first = dice.random(200) < 0.3
    second = first ^ (dice.random(200) < 0.2)
    assert kappa(first, second) == pytest.approx(cohen_kappa_score(first, second))
    assert kappa(np.ones(4, bool), np.ones(4, bool)) is None


def test_an_unreadable_reply_is_no_disagreement():
    assert not agreement_cell(answer(["ab"]), answer([], Status.UNREADABLE)).status.answered


def test_overlap_counts_each_character_once_and_invented_quotes_whole():
    placed = [Quote("x", Placement.EXACT, 5, 12), Quote("x", Placement.EXACT, 8, 14)]
    assert character_counts([(0, 10), (2, 4)], [*placed, Quote(" abc ")]) == (5, 4 + 3, 5)
