"""Finds where in an utterance each quote stands. Gold is never used to choose a place."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from argumentation.debate import Range
from argumentation.prediction import Placement, Quote
from argumentation.tidying import comparable
from argumentation.word_search import WordSearch, folded_words

_SHORTEST_PIECE = 3
_ELLIPSIS = re.compile(r"\.{3,}|…")
_OPENING_MARKS = re.compile(r"[^\w\s]*")


def place_quotes(text: str, quotes: Iterable[str]) -> tuple[Quote, ...]:
    """Place one label's quotes, in the order given. Blank ones are dropped.

    A repeated quote goes to the next place that has it, if there is one.
    """
    taken: set[Range] = set()
    return tuple(_placed(text, quote, taken) for quote in quotes if quote.strip())


def _placed(text: str, quote: str, taken: set[Range]) -> Quote:
    best = None
    for place in _places(text, quote.strip()):
        if place not in taken:
            best = place
            break
        best = best or place
    if best is None:
        return Quote(quote)
    taken.add(best)
    same = comparable(text[best[0] : best[1]]) == comparable(quote)
    return Quote(quote, Placement.EXACT if same else Placement.APPROXIMATE, *best)


def _places(text: str, quote: str) -> Iterator[Range]:
    """Yield the quote's places, best first; lazily, as most quotes need no index of words."""
    verbatim = list(_verbatim(text, quote))
    whole = [place for place in verbatim if not any(_cuts_word(text, at) for at in place)]
    yield from whole
    search, words = _search(text), folded_words(quote)
    reworded = [_with_marks(text, place, quote) for place in search.occurrences(words)]
    yield from sorted(
        reworded, key=lambda place: comparable(text[slice(*place)]) != comparable(quote)
    )
    if whole or reworded:
        return
    if verbatim:
        yield from verbatim
    else:
        yield from (_with_marks(text, place, quote) for place in _near(search, quote, words))


def _near(search: WordSearch, quote: str, words: list[str]) -> Iterator[Range]:
    places = search.alignments(words)
    best, elided = next(places, None), _elided(search, quote)
    # Transcripts mark hesitation with dots too, so an elision must explain more of the quote.
    if elided and (not best or search.shared(words, elided) > search.shared(words, best)):
        yield elided
    elif best:
        yield best
        yield from places


def _verbatim(text: str, quote: str) -> Iterator[Range]:
    at = text.find(quote)
    while at >= 0:
        yield at, at + len(quote)
        at = text.find(quote, at + len(quote))


def _elided(search: WordSearch, quote: str) -> Range | None:
    """Return the place of “first words … last words”, if every piece is there."""
    pieces = [words for piece in _ELLIPSIS.split(quote) if (words := folded_words(piece))]
    if len(pieces) < 2 or min(map(len, pieces)) < _SHORTEST_PIECE:
        return None
    found: list[Range] = []
    for words in pieces:
        place = next(search.alignments(words, after=found[-1][1] if found else 0), None)
        if place is None:
            return None
        found.append(place)
    return found[0][0], found[-1][1]


def _with_marks(text: str, place: Range, quote: str) -> Range:
    """Take in the punctuation at the edges that the quote has too."""
    start, end = place
    for mark in _marks(quote)[::-1]:
        if not text.endswith(mark, 0, start):
            break
        start -= 1
    for mark in _marks(quote[::-1])[::-1]:
        if not text.startswith(mark, end):
            break
        end += 1
    return start, end


def _marks(text: str) -> str:
    marks = _OPENING_MARKS.match(text)
    return "".join(mark for mark in marks[0] if not unicodedata.combining(mark)) if marks else ""


def _cuts_word(text: str, at: int) -> bool:
    if not 0 < at < len(text):
        return False
    return all(
        letter.isalnum() or unicodedata.combining(letter) for letter in text[at - 1 : at + 1]
    )


@lru_cache(maxsize=16)
def _search(text: str) -> WordSearch:
    return WordSearch(text)
