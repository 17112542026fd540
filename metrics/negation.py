"""Finds a negation that a quote leaves out: it costs few letters and reverses the meaning."""

import re
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import LCSseq

# fmt: off
_NEGATIONS = frozenset({
    "não", "nao", "nem", "nunca", "jamais", "nada", "ninguém", "ninguem", "nenhum", "nenhuma",
    "nenhuns", "nenhumas", "sem", "tampouco",
    "not", "never", "neither", "nor", "none", "nobody", "nothing", "nowhere", "cannot", "without",
})
# fmt: on
_WORD_OR_STOP = re.compile(r"\w+(?:'\w+)?|[.,;:?!]")
_REACH = 3


def drops_negation(gold: str, quote: str, language: str) -> bool:
    """Tell whether the quote keeps words that the gold negates, and leaves the negation out.

    A clause that is left out whole, negation and all, changes no meaning and is not flagged.
    """
    if gold == quote:
        return False
    # Most quotes hold the whole stretch in which the gold's negations lie, if it has any.
    if not (negated := _negated_stretch(gold, language)) or negated in f" {quote} ":
        return False
    gold_words, negations = _words(gold, language)
    quote_words, quoted_negations = _words(quote, language)
    quoted = len(quoted_negations)
    if quoted >= len(negations):
        return False
    kept = {
        at
        for block in LCSseq.editops(gold_words, quote_words).as_matching_blocks()
        for at in range(block.a, block.a + block.size)
    }
    due = sum(at in kept or not kept.isdisjoint(_scope(gold_words, at)) for at in negations)
    return quoted < due


@lru_cache(maxsize=1024)
def _negated_stretch(text: str, language: str) -> str:
    """Return the text from its first negation to its last, with a space on each side."""
    pieces = text.split(" ")
    found = [at for at, piece in enumerate(pieces) if _negates(piece, language)]
    return f" {' '.join(pieces[found[0] : found[-1] + 1])} " if found else ""


@lru_cache(maxsize=50_000)
def _negates(piece: str, language: str) -> bool:
    return bool(_words(piece, language)[1])


def _scope(words: list[str], at: int) -> list[int]:
    """Return the next few words, or the one before a negation that ends its clause."""
    following = range(at + 1, min(at + 1 + _REACH, len(words)))
    if following and words[at + 1][0].isalnum():
        return [near for near in following if words[near][0].isalnum()]
    return [at - 1] if at and words[at - 1][0].isalnum() else []


@lru_cache(maxsize=1024)  # Several runs quote the same gold span.
def _words(text: str, language: str) -> tuple[list[str], list[int]]:
    """Return the words and the places of negations. A stammered `não, não` counts once."""
    text = text.casefold().replace("’", "'")
    found = _WORD_OR_STOP.findall(text)
    # In Portuguese, `no` is “in the”.
    negating = (_NEGATIONS if language == "pt" else _NEGATIONS | {"no"}).intersection(found)
    if "n't" in text:
        negating |= {word for word in found if word.endswith("n't")}
    if not negating:
        return found, []
    places = [at for at, word in enumerate(found) if word in negating]
    if all(later - earlier > 2 for earlier, later in pairwise(places)):
        return found, places
    words: list[str] = []
    places = []
    for word in found:
        if word in negating:
            if words[-2:] == [word, ","]:
                words.pop()
            if words[-1:] == [word]:
                continue
            places.append(len(words))
        words.append(word)
    return words, places
