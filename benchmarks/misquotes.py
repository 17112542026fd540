"""Seeded misquotations of gold spans, and quotes that are not in the utterance at all."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from argumentation.debate import Debate, Range

Word = tuple[str, Range | None]
"""A word of the quote, and the place of the word that it stands for."""

FILLERS = {"né", "é", "assim", "tipo", "aí", "então", "ah", "eh", "hum", "tá", "sabe", "enfim"}
OTHER_WORDS = ("realmente", "coisa", "sempre", "grande", "fazer", "nosso", "outra", "ainda", "ter")


class Case(NamedTuple):
    kind: str
    text: str
    quote: str
    place: Range | None
    """From the first to the last word that the quote stands for; None for an invented one."""


def bare(word: str) -> str:
    return "".join(filter(str.isalnum, word)).lower()


def _no_fillers(words: list[Word], _: Random) -> list[Word]:
    before = ["", *[bare(word) for word, _ in words]]
    kept = [own for at, own in enumerate(words) if bare(own[0]) not in {*FILLERS, before[at]}]
    return kept or words


def _no_accents(words: list[Word], _: Random) -> list[Word]:
    return [(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", w)), p) for w, p in words]


def _no_marks(words: list[Word], _: Random) -> list[Word]:
    return [(bare(word), place) for word, place in words]


def _some(words: list[Word], random: Random) -> list[int]:
    """One word in ten, and at least one in a span of five words or more."""
    return random.sample(range(len(words)), (len(words) + 5) // 10)


def _changed(words: list[Word], random: Random) -> list[Word]:
    some = _some(words, random)
    return [(random.choice(OTHER_WORDS) if at in some else w, p) for at, (w, p) in enumerate(words)]


def _dropped(words: list[Word], random: Random) -> list[Word]:
    some = _some(words, random)
    return [own for at, own in enumerate(words) if at not in some]


def _added(words: list[Word], random: Random) -> list[Word]:
    words = list(words)
    for at in _some(words, random):
        words.insert(at, (random.choice(OTHER_WORDS), None))
    return words


def _misspelt(words: list[Word], random: Random) -> list[Word]:
    some = _some(words, random)
    return [(w[:1] + w[2:] if at in some else w, p) for at, (w, p) in enumerate(words)]


def _mixed(words: list[Word], random: Random) -> list[Word]:
    for change in (_no_fillers, _no_accents, _no_marks, _changed):
        words = change(words, random)
    return words


CHANGES: dict[str, Callable[[list[Word], Random], list[Word]]] = {
    "fillers and repeats dropped": _no_fillers,
    "accents dropped": _no_accents,
    "case and punctuation dropped": _no_marks,
    "words changed": _changed,
    "words dropped": _dropped,
    "words added": _added,
    "words misspelt": _misspelt,
    "four changes at once": _mixed,
}


def misquotations(debates: Sequence[Debate], random: Random) -> Iterator[Case]:
    """Each gold span in each way, wherever that changes it."""
    for debate in debates:
        for span in debate.gold.spans:
            text = debate.utterance(span.utterance or 0).text
            found = re.compile(r"\S*\w\S*").finditer(text, span.start, span.end)
            words: list[Word] = [(word[0], word.span()) for word in found]
            for kind, change in CHANGES.items():
                changed = change(words, random)
                quote = " ".join(word for word, _ in changed)
                places = [place for _, place in changed if place]
                if changed != words and places:
                    yield Case(kind, text, quote, (places[0][0], places[-1][1]))


def inventions(debates: Sequence[Debate], random: Random) -> Iterator[Case]:
    """Gold from another debate on the same topic, and so in much the same words."""
    for debate in debates:
        others = [d.text_of(span) for d in debates if d is not debate for span in d.gold.spans]
        for span in debate.gold.spans:
            text = debate.utterance(span.utterance or 0).text
            yield Case("from another debate", text, random.choice(others), None)
        for turn in debate.utterances:
            if len(turn.text.split()) <= 4:
                quote = f"{turn.text} {random.choice([q for q in others if len(q) > 80])}"
                yield Case("around a whole short turn", turn.text, quote, None)
