"""What a graph view shows. A colour is a theme colour's name, such as `good`, or `#rrggbb`."""

from dataclasses import dataclass
from enum import Enum


class Look(Enum):
    """Colour, dashes and head all differ, so that arrows can be told apart in greyscale."""

    SUPPORT = ("good", (), "arrow")
    PARTIAL_SUPPORT = ("good", (9, 2, 1, 2), "arrow")
    ATTACK = ("bad", (4, 2.5), "bar")
    PARTIAL_ATTACK = ("bad", (9, 2, 1, 2), "bar")
    QUESTION = ("accent", (1, 2), "arrow")
    NEUTRAL = ("muted", (1, 2), "dot")

    def __init__(self, colour: str, dashes: tuple[float, ...], head: str) -> None:
        self.colour, self.dashes, self.head = colour, dashes, head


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
    look: Look = Look.NEUTRAL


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
class Mark:
    """A passing state of a box or an arrow. Changing it needs no new layout."""

    badge: str = ""
    colour: str = "accent"
    faded: bool = False
    outlined: bool = False
