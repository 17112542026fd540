"""What a pane shows, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass

from argumentation.debate import Range


@dataclass(frozen=True, slots=True)
class SpanMark:
    key: str
    tag: str
    """The name above the span, with its ticks and crosses."""
    colour: str
    ranges: tuple[Range, ...]
    """Empty for a quote that is not in the utterance."""
    container: bool = False
    dashed: bool = False
    text: str = ""
    """The words of a mark that has no place."""


@dataclass(frozen=True, slots=True)
class PaneContent:
    title: str
    subtitle: str = ""
    marks: tuple[SpanMark, ...] = ()
    notice: str = ""
    run_id: int | None = None
    """None for the gold."""

    @property
    def placed(self) -> list[SpanMark]:
        return [mark for mark in self.marks if mark.ranges]

    @property
    def unplaced(self) -> list[SpanMark]:
        return [mark for mark in self.marks if not mark.ranges]


def assign_lanes(extents: Sequence[tuple[float, float]]) -> list[int]:
    """The lowest lane for each extent such that overlapping ones never share a lane."""
    lanes = [0] * len(extents)
    ends: list[float] = []
    for at in sorted(range(len(extents)), key=lambda at: (extents[at][0], -extents[at][1])):
        start, end = extents[at]
        lanes[at] = next((lane for lane, last in enumerate(ends) if last <= start), len(ends))
        ends[lanes[at] : lanes[at] + 1] = [end]
    return lanes
