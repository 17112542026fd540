"""Which components must not be offered as wrong options, because they would be right too."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from argumentation.reasoning.document import Document, reading
from argumentation.reasoning.structures import Members, every_link
from argumentation.reasoning.tasks import HIDDEN, Task


class Rivals:
    """Works on readings, since a model cannot tell apart two components with the same words."""

    def __init__(self, document: Document) -> None:
        self.readings = [reading(own.text) for own in document.components]
        self._twins: dict[str, set[str]] = defaultdict(set)
        for one, other in (*document.restatements, *_overlaps(document)):
            self._twins[self.readings[one]].add(self.readings[other])
            self._twins[self.readings[other]].add(self.readings[one])
        self._links: dict[tuple[str, bool], set[str]] = defaultdict(set)
        for premise, conclusion in every_link(document.inferences).edges:
            self._links[self.readings[premise], True].add(self.readings[conclusion])
            self._links[self.readings[conclusion], False].add(self.readings[premise])
        self._neighbours = cache(self._find_neighbours)

    def barred(self, task: Task, members: Members) -> set[str]:
        """The structure's own parts, and whatever has a hidden part's links to the given ones."""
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
        return self._with_twins(n for own in same for n in self._links.get((own, forward), ()))

    def _with_twins(self, readings: Iterable[str]) -> set[str]:
        found = set(readings)
        return found.union(*(self._twins.get(own, ()) for own in found))


def _overlaps(document: Document) -> Iterable[tuple[int, int]]:
    components = document.components
    for at, own in enumerate(components):
        later = at + 1
        while later < len(components) and components[later].start < own.end:
            if any(a < d and c < b for a, b in own.ranges for c, d in components[later].ranges):
                yield at, later
            later += 1
