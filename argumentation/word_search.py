"""Searches a text word by word, blind to case, accents and punctuation."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Indel, LCSseq, SmithWaterman

from argumentation.debate import Range
from argumentation.tidying import without_accents

LEAST_FOUND = 0.6
"""The share of a quote's words, and of its letters, that must be there in order."""
LEAST_DENSE = 0.4
"""The share of the place's words that must be the quote's."""
SAME_WORD = 0.8
"""The similarity from which two spellings count as one word, as with `pra` and `para`."""
CHANGED_EDGE = 2
"""Up to so many unknown words at a quote's edge are taken to stand for the text's own."""

# Skipping is cheap, since models drop fillers and false starts.
_MATCH_MISMATCH_GAP = (4, -1, -1)
_WORD = re.compile(r"[^\W_]+(?:[\u0300-\u036f]+[^\W_]*)*")
_SENTENCE_END = re.compile(r"[.?!\n]")


def folded_words(text: str) -> list[str]:
    return [_folded(word) for word in _WORD.findall(text)]


@lru_cache(maxsize=8192)
def _folded(word: str) -> str:
    return without_accents(unicodedata.normalize("NFKD", word.casefold()))


class WordSearch:
    """Its results are offsets into the text, from the start of a word to the end of one."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._places = [word.span() for word in _WORD.finditer(text)]
        self._words = folded_words(text)
        self._known = dict.fromkeys(self._words)

    def occurrences(self, words: list[str]) -> Iterator[Range]:
        """Yield each place that has just these words."""
        size = len(words)
        for at, word in enumerate(self._words):
            if size and word == words[0] and self._words[at : at + size] == words:
                yield self._range(at, at + size)

    def alignments(self, words: list[str], after: int = 0) -> Iterator[Range]:
        """Yield the place most like these words, if near enough, then later ones as good."""
        wanted = [self._respelled(word) for word in words]
        start = sum(1 for _, end in self._places if end <= after) if after else 0
        best = 0.0
        while found := SmithWaterman.alignment(
            wanted, self._words[start:], weights=_MATCH_MISMATCH_GAP, score_cutoff=int(best) or 1
        ):
            first, end = start + found.dest_start, start + found.dest_end
            if not _is_near(wanted, self._words[first:end]):
                return
            best, start = found.score, end
            yield self._range(
                first - self._spare(first, -1, found.src_start),
                end + self._spare(end - 1, 1, len(wanted) - found.src_end),
            )

    def shared(self, words: list[str], place: Range) -> int:
        """Count the words that the place has, in order."""
        return LCSseq.similarity(words, folded_words(self._text[slice(*place)]))

    def _respelled(self, word: str) -> str:
        if word in self._known or word.isdigit():
            return word
        near = process.extractOne(
            word, list(self._known), scorer=Indel.normalized_similarity, score_cutoff=SAME_WORD
        )
        return near[0] if near else word

    def _spare(self, edge: int, step: int, unmatched: int) -> int:
        """Count the words beyond the edge, in its sentence, that stand for unmatched ones."""
        if unmatched > CHANGED_EDGE:
            return 0
        for taken in range(unmatched):
            left, right = sorted((edge + step * taken, edge + step * (taken + 1)))
            if left < 0 or right >= len(self._places):
                return taken
            if _SENTENCE_END.search(self._text, self._places[left][1], self._places[right][0]):
                return taken
        return unmatched

    def _range(self, first: int, end: int) -> Range:
        return self._places[first][0], self._places[end - 1][1]


def _is_near(wanted: Sequence[str], place: Sequence[str]) -> bool:
    blocks = Indel.opcodes(wanted, place).as_matching_blocks()
    shared = [word for block in blocks for word in wanted[block.a : block.a + block.size]]
    return (
        len(shared) >= LEAST_FOUND * len(wanted)
        and sum(map(len, shared)) >= LEAST_FOUND * sum(map(len, wanted))
        and len(shared) >= LEAST_DENSE * len(place)
    )
