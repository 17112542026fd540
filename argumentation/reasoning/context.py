"""Chooses how much of a document a question shows.

A long text is cut into blocks, and a context is made of whole blocks, so that neighbouring
questions have the very same context and a local server reads it once.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import merge

from argumentation.debate import Range
from argumentation.reasoning.document import Document

WHOLE_UP_TO = 6000
"""Characters: about 2,000 tokens, which leaves room in a 4,096-token window."""
_BLOCK = 1400
_BREAKS = (re.compile(r"\n"), re.compile(r"[.!?…]\s"), re.compile(r"\s"))


class Blocks:
    def __init__(self, document: Document) -> None:
        self._cuts = _cuts(document.text)
        self._of = [
            frozenset(block for start, end in part.ranges for block in self._between(start, end))
            for part in document.components
        ]
        self._starting: dict[int, list[int]] = defaultdict(list)
        for component, blocks in enumerate(self._of):
            self._starting[min(blocks)].append(component)

    def holding(self, components: Iterable[int]) -> set[int]:
        return {block for component in components for block in self._of[component]}

    def around(self, members: Iterable[int]) -> set[int]:
        """Return the blocks of a structure, and those next to them as far as there is room."""
        blocks = self.holding(members)
        for near in [block + step for step in (-1, 1) for block in sorted(blocks)]:
            if 0 <= near < len(self._cuts) - 1 and len(blocks) < WHOLE_UP_TO // _BLOCK:
                blocks.add(near)
        return blocks

    def inside(self, blocks: set[int]) -> list[int]:
        starting = (component for block in sorted(blocks) for component in self._starting[block])
        return [component for component in starting if self._of[component] <= blocks]

    def nearest(self, component: int) -> Iterator[int]:
        """Yield all other components, by how far they are from this one in reading order."""
        before, after = range(component - 1, -1, -1), range(component + 1, len(self._of))
        return iter(merge(before, after, key=lambda other: abs(other - component)))

    def stretches(self, blocks: set[int]) -> tuple[Range, ...]:
        starts = sorted(self._cuts[block] for block in blocks if block - 1 not in blocks)
        ends = sorted(self._cuts[block + 1] for block in blocks if block + 1 not in blocks)
        return tuple(zip(starts, ends, strict=True))

    def _between(self, start: int, end: int) -> range:
        last = len(self._cuts) - 1
        first, after = (
            min(bisect_right(self._cuts, at), last) for at in (start, max(start, end - 1))
        )
        return range(first - 1, after)


def _cuts(text: str) -> list[int]:
    cuts = [0]
    while len(text) > WHOLE_UP_TO and len(text) - cuts[-1] > _BLOCK * 3 // 2:
        earliest, latest = cuts[-1] + _BLOCK * 2 // 3, cuts[-1] + _BLOCK * 4 // 3
        breaks = (pattern.search(text, earliest, latest) for pattern in _BREAKS)
        cuts.append(next((found.end() for found in breaks if found), latest))
    return [*cuts, len(text)]
