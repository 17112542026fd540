"""What the layouts give: a place for each box and label, and the points of each line."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from widgets.common.graph.model import Arrow, Graph

Point = tuple[float, float]
Line = list[Point]
Sizes = Mapping[str, tuple[float, float]]
"""Width and height of each box and of each arrow's label."""


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def at(cls, left: float, top: float, size: tuple[float, float]) -> "Rect":
        return cls(left, top, left + size[0], top + size[1])

    @classmethod
    def around(cls, points: Line) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def meets(self, other: "Rect") -> bool:
        return (
            self.top <= other.bottom
            and other.top <= self.bottom
            and self.left <= other.right
            and other.left <= self.right
        )


@dataclass
class Layout:
    places: dict[str, Rect] = field(default_factory=dict)
    lines: dict[str, list[Line]] = field(default_factory=dict)
    """For each arrow: a line from each source to its label, then one from there to its target."""


def drawable_arrows(graph: Graph) -> list[tuple[Arrow, str]]:
    """Each arrow with the box that it ends at, directly or through other arrows.

    An arrow on an arrow comes right after it, so that layouts keep the two together.
    """
    boxes = {box.key for box in graph.boxes}
    aimed_at: dict[str, list[Arrow]] = {}
    for arrow in graph.arrows:
        if arrow.sources and boxes.issuperset(arrow.sources) and arrow.key not in boxes:
            aimed_at.setdefault(arrow.target, []).append(arrow)
    found = []
    for box in graph.boxes:
        waiting = aimed_at.pop(box.key, [])[::-1]
        while waiting:
            arrow = waiting.pop()
            found.append((arrow, box.key))
            waiting += aimed_at.pop(arrow.key, [])[::-1]
    return found
