"""The position in the transcript, over rows whose heights differ from their estimates."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.review.scrolling import Scroller

ROOM = 500
HEIGHTS = st.lists(st.integers(20, 1500), min_size=1, max_size=30)


def scroller_over(heights):
    scroller = Scroller(heights.__getitem__)
    scroller.room = ROOM
    scroller.set_rows([100] * len(heights))
    return scroller


def top_of(scroller, heights):
    return sum(heights[: scroller.row]) + scroller.offset


@given(HEIGHTS, st.lists(st.integers(-3000, 3000), max_size=12))
def test_it_moves_by_true_pixels_and_stops_at_both_ends(heights, moves):
    scroller, expected = scroller_over(heights), 0
    for by in moves:
        scroller.scroll(by)
        expected = max(min(expected + by, sum(heights) - ROOM), 0)
        assert top_of(scroller, heights) == expected


@given(HEIGHTS)
def test_the_ends_of_the_scroll_bar_are_the_ends_of_the_text(heights):
    scroller = scroller_over(heights)
    scroller.go_to_share(1, ROOM)
    assert top_of(scroller, heights) == max(sum(heights) - ROOM, 0)
    if sum(heights) > ROOM:
        assert scroller.progress() == pytest.approx(1)
    scroller.go_to_share(0, 0)
    assert (top_of(scroller, heights), scroller.progress()) == (0, 0)


def test_a_jump_measures_only_the_rows_around_it():
    measured = set()
    scroller = Scroller(lambda row: measured.add(row) or 100)
    scroller.room = ROOM
    scroller.set_rows([80] * 2000)
    scroller.go_to_share(0.5, ROOM / 2)
    assert measured == set(range(997, 1003))
    assert scroller.progress() == pytest.approx(0.5, abs=0.001)


def test_a_row_that_ends_at_the_foot_of_the_view_is_not_the_end():
    scroller = scroller_over([100] * 50)
    assert (scroller.share_at(ROOM), scroller.progress()) == (0.1, 0)
