"""Reads a model's raw reply. What cannot be read is unreadable, never an answer of "no spans"."""

from collections.abc import Callable, Sequence
from typing import Any

from argumentation.placing import place_quotes
from argumentation.prediction import Answers, Prediction, Quote, Status
from argumentation.repairs import Repair
from argumentation.scheme import LabelScheme
from llm.reading.answer import find_answer
from llm.reading.items import UnreadableError, clause_quotes, quote_texts

READER_VERSION = 1
"""Part of each score's signature. Raise it when the same reply would be read in another way."""

_Convert = Callable[[list[Any], set[Repair]], tuple[Quote, ...]]


def read_quotes(reply: str, text: str, scheme: LabelScheme, labels: Sequence[str]) -> Answers:
    """A reply that lists quotes from `text` under each of `labels`."""
    return _read(
        reply, scheme, labels, lambda items, mended: place_quotes(text, quote_texts(items, mended))
    )


def read_ranges(reply: str, text: str, scheme: LabelScheme, labels: Sequence[str]) -> Answers:
    """A reply that lists ranges of the clauses of `text`, numbered from 1."""
    return _read(reply, scheme, labels, lambda items, mended: clause_quotes(text, items, mended))


def _read(reply: str, scheme: LabelScheme, labels: Sequence[str], convert: _Convert) -> Answers:
    found = find_answer(reply, scheme, labels)
    answers = dict.fromkeys(labels, Prediction(Status.UNREADABLE))
    for label, entry in found.items():
        try:
            quotes = convert(entry.items, entry.repairs)
        except UnreadableError:
            continue
        codes = tuple(repair.value for repair in Repair if repair in entry.repairs)
        answers[label] = Prediction(Status.OK, quotes, repairs=codes)
    return answers
