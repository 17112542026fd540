"""Carries a stretch of one text over to another wording of it, by aligning their words."""

import re
import unicodedata
from collections.abc import Sequence

from rapidfuzz.distance import Indel, Levenshtein

from argumentation.debate import Range

SPACED = re.compile(r"\S+")
"""Words with the punctuation that touches them, as corpora that count tokens have them."""
FINE = re.compile(r"[\w\u0300-\u036f]+|\S")
"""Words and punctuation apart."""


def trimmed(text: str, start: int, end: int) -> Range | None:
    """The range without white space at its ends; None if nothing else is in it."""
    piece = text[start:end]
    words = piece.strip()
    first = start + len(piece) - len(piece.lstrip())
    return (first, first + len(words)) if words else None


class Alignment:
    """Case, accents and punctuation do not keep two words from being the same word."""

    def __init__(self, old: str, new: str, word: re.Pattern[str] = FINE) -> None:
        self._old = [found.span() for found in word.finditer(old)]
        self._new = [found.span() for found in word.finditer(new)]
        before, after = word.findall(old), word.findall(new)
        self._same_head = _shared(before, after)
        self._same_tail = _shared(before[::-1], after[::-1])
        self._became, self.likeness = _align([*map(_key, before)], [*map(_key, after)])
        self._texts = (before, after)

    def carry(self, place: Range) -> Range | None:
        """Where these words are in the new text; None if all of them are gone."""
        start, end = place
        inside = [at for at, (a, b) in enumerate(self._old) if a < end and start < b]
        kept = [(at, became) for at in inside if (became := self._fate(at, inside))]
        if not kept:
            return None
        (first, (new_first, _)), (last, (_, new_last)) = kept[0], kept[-1]
        return (
            self._new[new_first][0] + self._cut(first, new_first, start - self._old[first][0]),
            self._new[new_last][1] - self._cut(last, new_last, self._old[last][1] - end),
        )

    def _fate(self, at: int, inside: Sequence[int]) -> Range | None:
        # Where a repeated word is dropped, either copy may be the one left: spans keep theirs.
        if inside[-1] < self._same_head:
            return (at, at)
        if inside[0] >= len(self._old) - self._same_tail:
            at += len(self._new) - len(self._old)
            return (at, at)
        return self._became.get(at)

    def _cut(self, old: int, new: int, letters: int) -> int:
        """An edge in the middle of a word stays there only if the word is the same."""
        return max(letters, 0) if self._texts[0][old] == self._texts[1][new] else 0


def _shared(first: Sequence[str], second: Sequence[str]) -> int:
    differing = (at for at, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differing, min(len(first), len(second)))


def _key(word: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", word.casefold()))) or word


def _align(old: list[str], new: list[str]) -> tuple[dict[int, Range], float]:
    """For each old word that is left: the first and last new words that it became."""
    became: dict[int, Range] = {}
    same = at = to = 0
    for block in Indel.opcodes(old, new).as_matching_blocks():
        gap = _align_gap(old[at : block.a], new[to : block.b])
        became |= {at + word: (to + first, to + last) for word, (first, last) in gap.items()}
        became |= {block.a + n: (block.b + n, block.b + n) for n in range(block.size)}
        at, to, same = block.a + block.size, block.b + block.size, same + block.size
    return became, (2 * same / (len(old) + len(new)) if old or new else 1.0)


def _align_gap(old: list[str], new: list[str]) -> dict[int, Range]:
    """Words that were rewritten, joined or split follow their letters."""
    if not old or not new:
        return {}
    old_word = [at for at, word in enumerate(old) for _ in word]
    new_word = [at for at, word in enumerate(new) for _ in word]
    became: dict[int, Range] = {}
    for step in Levenshtein.opcodes("".join(old), "".join(new)):
        if step.tag in ("equal", "replace"):
            for n in range(step.src_end - step.src_start):
                word, to = old_word[step.src_start + n], new_word[step.dest_start + n]
                became[word] = (became.get(word, (to, to))[0], to)
    return became
