import pytest
from hypothesis import given
from hypothesis import strategies as st

from argumentation.clauses import LONGEST, clauses


def pieces(text):
    return [text[start:end] for start, end in clauses(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bom, eu acho. Por quê? Assim: é", ["Bom,", "eu acho.", "Por quê?", "Assim:", "é"]),
        ("Subiu 0,5 às 10:30; caiu", ["Subiu 0,5 às 10:30;", "caiu"]),
        ("Ele disse “não.” E... saiu", ["Ele disse “não.”", "E...", "saiu"]),
        ("  um\r\n\r\ndois ", ["um", "dois"]),
        (" ", []),
    ],
)
def test_clauses_end_at_punctuation_and_line_breaks(text, expected):
    assert pieces(text) == expected


def test_speech_without_punctuation_is_cut_before_a_linking_word():
    first, second = "fala " * 19 + "fim", "porque" + " fala" * 29
    assert pieces(f"{first} {second}") == [first, second]


@given(st.lists(st.sampled_from(["a ", "e ", "b, ", "😀", ".", "\n", " ", "x " * 30])).map("".join))
def test_clauses_hold_every_word_once_and_none_is_too_long(text):
    assert " ".join(pieces(text)).split() == text.split()
    assert all(0 < len(piece.split()) <= LONGEST for piece in pieces(text))
