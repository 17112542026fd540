"""The arrays count exactly as the scorer does; and the overlap of characters."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from argumentation.prediction import Placement, Prediction, Quote, Status
from metrics.arrays import STEPS, CellArrays
from metrics.counts import Counting, Counts, Rule, character_counts, count, count_all
from metrics.matching import match_cell, match_packed


def answer(texts, status=Status.OK):
    return Prediction(status, tuple(map(Quote, texts)))


TEXTS = st.lists(st.text("ab", min_size=1, max_size=10), max_size=3)
CELLS = st.lists(st.tuples(TEXTS, st.builds(answer, TEXTS, st.sampled_from(Status))), max_size=6)
STEP, COUNTING = st.integers(0, STEPS), st.sampled_from(Counting)


def arrays_of(*debates):
    """A debate is a list of (gold texts, answer) for the label `b`; `a` has nothing."""
    packed = [
        match_packed(
            {
                label: {n: gold * (label == "b") for n, (gold, _) in enumerate(cells)}
                for label in "ba"
            },
            {n: {"b": given} for n, (_, given) in enumerate(cells)},
        )
        for cells in debates
    ]
    return CellArrays.of(packed, ["b", "a"])


@given(CELLS, CELLS, STEP, COUNTING, st.booleans())
def test_counts_curve_and_items_are_the_scorers(first, second, step, counting, missed):
    rule = Rule(Fraction(step, STEPS), counting, unanswered_missed=missed)
    arrays, cells = arrays_of(first, second), [match_cell(*cell) for cell in first + second]
    assert [Counts(*row) for row in arrays.counts(rule)[:, 0]] == [count(c, rule) for c in cells]
    curve = arrays.curve(rule, np.zeros(len(cells), np.int64), 1)
    assert tuple(curve[step, 0, 0]) == count_all(cells, rule)[:3]
    for name in ("tp", "fp", "fn"):
        rows = np.bincount(arrays.items(name, rule)[:, 0], minlength=len(cells))
        assert rows.tolist() == [getattr(count(cell, rule), name) for cell in cells]
    answered = arrays.only(arrays.answered[:, 0], np.array([True, False])).counts(rule)[:, 0]
    assert [Counts(*row) for row in answered] == [
        count(c, rule) for c in cells if c.status.answered
    ]


@pytest.mark.parametrize("same", [57, 70, 82])
def test_exactly_the_threshold_is_no_match(same):
    arrays = arrays_of([(["a" * 100], answer(["a" * same]))])
    assert [arrays.matches(Fraction(n, 100))[0, 0] for n in (same - 1, same)] == [1, 0]


def test_overlap_counts_each_character_once_and_invented_quotes_whole():
    placed = [Quote("x", Placement.EXACT, 5, 12), Quote("x", Placement.EXACT, 8, 14)]
    assert character_counts([(0, 10), (2, 4)], [*placed, Quote(" abc ")]) == (5, 4 + 3, 5)
