"""Finds a negation that a quote leaves out: it costs few letters and reverses the meaning."""

import re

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
    """Whether the quote keeps words that the gold negates, and leaves the negation out.

    A clause that is left out whole, negation and all, changes no meaning and is not flagged.
    """
    if gold == quote:
        return False
    gold_words, quote_words = _words(gold, language), _words(quote, language)
    negations = [at for at, word in enumerate(gold_words) if _negates(word, language)]
    quoted = sum(_negates(word, language) for word in quote_words)
    if quoted >= len(negations):
        return False
    kept = {
        at
        for block in LCSseq.editops(gold_words, quote_words).as_matching_blocks()
        for at in range(block.a, block.a + block.size)
    }
    due = sum(at in kept or not kept.isdisjoint(_scope(gold_words, at)) for at in negations)
    return quoted < due


def _scope(words: list[str], at: int) -> list[int]:
    """The next few words; the one before, for a negation that ends its clause (`acho que não`)."""
    following = range(at + 1, min(at + 1 + _REACH, len(words)))
    if following and words[at + 1][0].isalnum():
        return [near for near in following if words[near][0].isalnum()]
    return [at - 1] if at and words[at - 1][0].isalnum() else []


def _words(text: str, language: str) -> list[str]:
    """A negation that the speaker stammers (`não, não vai`) counts once."""
    words: list[str] = []
    for word in _WORD_OR_STOP.findall(text.casefold().replace("’", "'")):
        if _negates(word, language):
            if words[-2:] == [word, ","]:
                words.pop()
            if words[-1:] == [word]:
                continue
        words.append(word)
    return words


def _negates(word: str, language: str) -> bool:
    # In Portuguese, `no` is “in the”.
    return word in _NEGATIONS or word.endswith("n't") or (word == "no" and language != "pt")
