"""Where wrong options come from: never what would be right too, and at need other documents."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from random import Random

from argumentation.reasoning.document import Document, reading
from argumentation.reasoning.structures import Members, every_link, shuffled
from argumentation.reasoning.tasks import HIDDEN, ReasoningTask


class Rivals:
    """Works on readings, since a model cannot tell apart two components with the same words."""

    def __init__(self, document: Document) -> None:
        self.readings = [reading(component.text) for component in document.components]
        self._twins: dict[str, set[str]] = defaultdict(set)
        for one, other in (*document.restatements, *_overlaps(document)):
            self._twins[self.readings[one]].add(self.readings[other])
            self._twins[self.readings[other]].add(self.readings[one])
        self._links: dict[tuple[str, bool], set[str]] = defaultdict(set)
        for premise, conclusion in every_link(document.inferences).edges:
            self._links[self.readings[premise], True].add(self.readings[conclusion])
            self._links[self.readings[conclusion], False].add(self.readings[premise])
        self._neighbours = cache(self._find_neighbours)

    def barred(self, task: ReasoningTask, members: Members) -> set[str]:
        """Return the structure's parts, and all that has a hidden part's links to given ones."""
        parts = dict(
            zip(task.roles(len(members)), (self.readings[m] for m in members), strict=True)
        )
        links = [(one, target) for many, target in task.links(len(members)) for one in many]
        barred = self._with_twins(parts.values())
        for gap in task.hidden:
            needs = [(s, True) for s, t in links if t == gap] + [
                (t, False) for s, t in links if s == gap
            ]
            fits = [self._neighbours(parts[role], way) for role, way in needs if role not in HIDDEN]
            if fits:
                barred |= fits[0].intersection(*fits[1:])
        return barred

    def _find_neighbours(self, part: str, forward: bool) -> set[str]:
        same = self._with_twins([part])
        return self._with_twins(n for twin in same for n in self._links.get((twin, forward), ()))

    def _with_twins(self, readings: Iterable[str]) -> set[str]:
        found = set(readings)
        return found.union(*(self._twins.get(words, ()) for words in found))


def _overlaps(document: Document) -> Iterable[tuple[int, int]]:
    components = document.components
    for at, component in enumerate(components):
        later = at + 1
        while later < len(components) and components[later].start < component.end:
            if any(
                a < d and c < b for a, b in component.ranges for c, d in components[later].ranges
            ):
                yield at, later
            later += 1


_SHORTLIST = 64
_ENOUGH = 8


class SpareOptions:
    def __init__(self, documents: Iterable[Document]) -> None:
        self._texts: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for document in sorted(documents, key=lambda part: (part.corpus, part.name)):
            for circle in _circles(document):
                self._texts[circle] += [part.text for part in document.components]

    def for_document(self, document: Document, random: Random) -> list[str]:
        """Return texts that read unlike each other and unlike all the document's components."""
        taken = {reading(component.text) for component in document.components}
        found: list[str] = []
        for circle in _circles(document):
            for text in shuffled(self._texts[circle], random):
                if reading(text) not in taken:
                    taken.add(reading(text))
                    found.append(text)
                if len(found) == _SHORTLIST:
                    break
            if len(found) >= _ENOUGH:
                break
        return found


def _circles(document: Document) -> list[tuple[str, ...]]:
    """List where to borrow: its corpus first, never another language, which would stand out."""
    return [(document.language, document.corpus), (document.language,)]
