"""What a graph view shows, and where a layout puts it.

A colour is a theme colour's name, such as `good`, or `#rrggbb`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple


class ArrowStyle(Enum):
    """Colour, dashes and head all differ, so that arrows can be told apart in greyscale."""

    SUPPORT = ("good", (), "arrow")
    PARTIAL_SUPPORT = ("good", (9, 2, 1, 2), "arrow")
    ATTACK = ("bad", (4, 2.5), "bar")
    PARTIAL_ATTACK = ("bad", (9, 2, 1, 2), "bar")
    QUESTION = ("accent", (1, 2), "arrow")
    NEUTRAL = ("muted", (1, 2), "dot")

    def __init__(self, colour: str, dashes: tuple[float, ...], head: str) -> None:
        self.colour, self.dashes, self.head = colour, dashes, head


class ArrowVerdict(Enum):
    """Of an arrow that is judged. Its sign and its line say it, also in greyscale."""

    RIGHT = ("✓", "good", ())
    PARTLY_RIGHT = ("½", "warning", (9, 2, 1, 2))
    WRONG = ("✗", "bad", (4, 2.5))
    MISSING = ("○", "warning", (1, 2))
    UNJUDGED = ("?", "accent", (9, 2))

    def __init__(self, sign: str, colour: str, dashes: tuple[float, ...]) -> None:
        self.sign, self.colour, self.dashes = sign, colour, dashes


@dataclass(frozen=True, slots=True)
class Box:
    key: str
    text: str
    title: str = ""
    colour: str = "muted"


@dataclass(frozen=True, slots=True)
class Arrow:
    key: str
    """Boxes and arrows share one set of keys."""
    sources: tuple[str, ...]
    """Keys of boxes. Several meet at the arrow's label, as linked premises."""
    target: str
    """The key of a box, or of another arrow."""
    label: str
    look: ArrowStyle = ArrowStyle.NEUTRAL
    verdict: ArrowVerdict | None = None
    """It takes over the colour and the line; the head still says the type."""

    @property
    def colour(self) -> str:
        return (self.verdict or self.look).colour


@dataclass(frozen=True, slots=True)
class Graph:
    boxes: tuple[Box, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    """One whose ends are not all in the graph is not drawn."""
    timeline: bool = False
    """Keep the boxes in one column, in their order, with the arrows beside them."""
    box_width: int = 230
    lines: int = 6
    """A longer text is cut short, and shown whole in its tooltip."""


@dataclass(frozen=True, slots=True)
class Emphasis:
    """A passing state of a box or an arrow. Changing it needs no new layout."""

    badge: str = ""
    colour: str = "accent"
    faded: bool = False
    outlined: bool = False


Point = tuple[float, float]
Polyline = list[Point]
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
    def around(cls, points: Polyline) -> "Rect":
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
class GraphLayout:
    places: dict[str, Rect] = field(default_factory=dict)
    lines: dict[str, list[Polyline]] = field(default_factory=dict)
    """For each arrow: a line from each source to its label, then one from there to its target."""


def drawable_arrows(graph: Graph) -> list[tuple[Arrow, str]]:
    """Return each arrow with the box that it ends at, directly or through other arrows.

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
