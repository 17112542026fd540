"""Lays one utterance out for all panes at once, so that their lines break and stand alike."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontMetricsF

from argumentation.debate import Range
from widgets.review.flow import Flow, LinePart
from widgets.review.marks import SpanMark, assign_lanes

PADDING = 8
LANE = 5
BAR_LANE = 7
_LINE_GAP = 3


@dataclass
class Shape:
    """Where one mark is painted and clicked."""

    mark: SpanMark
    lane: int
    pieces: list[LinePart]
    tag: QRectF = field(default_factory=QRectF)
    tag_row: int = 0
    boxes: list[QRectF] = field(default_factory=list)
    """Around its words, line by line."""
    rules: list[QRectF] = field(default_factory=list)
    """Its underlines, or a container's bar in the margin."""


class Sheet:
    def __init__(
        self, text: str, panes: Sequence[Sequence[SpanMark]], font: QFont, width: float
    ) -> None:
        self.width = width
        self.tag_font = QFont(font)
        self.tag_font.setPixelSize(max(round(font.pixelSize() * 0.72), 9))
        self.tag_font.setWeight(QFont.Weight.DemiBold)
        self._tags = QFontMetricsF(self.tag_font)
        lanes = [_lanes(marks) for marks in panes]
        bars = max((lane + 1 for each in lanes for m, lane in each if m.container), default=1)
        self.left = PADDING + 4 + min(bars * BAR_LANE, width / 3)
        self.flow = Flow(text, font, max(width - self.left - PADDING, 40))
        self.shapes = [self._shapes(each) for each in lanes]
        self.tops: list[float] = []
        self.height = self._stack_lines()
        for shapes in self.shapes:
            for shape in shapes:
                self._place(shape)
            _part_bars([shape for shape in shapes if shape.mark.container])

    def boxes(self, extent: Range) -> list[QRectF]:
        return [self._box(piece) for piece in self.flow.pieces(extent)]

    def line_at(self, y: float) -> int:
        return max(bisect_right(self.tops, y + _LINE_GAP) - 1, 0)

    def offset_at(self, point: QPointF) -> int:
        return self.flow.offset_at(self.line_at(point.y()), point.x() - self.left)

    def marks_at(self, pane: int, point: QPointF) -> list[SpanMark]:
        """A name or a line is one mark's own; words may be in several, the shortest first."""
        shapes = self.shapes[pane]
        for shape in shapes:
            if any(area.contains(point) for area in (shape.tag, *shape.rules)):
                return [shape.mark]
        marks = [s.mark for s in shapes if any(box.contains(point) for box in s.boxes)]
        return sorted(marks, key=lambda m: (m.container, m.ranges[-1][1] - m.ranges[0][0]))

    def _shapes(self, lanes: list[tuple[SpanMark, int]]) -> list[Shape]:
        shapes = [
            Shape(mark, lane, [p for extent in mark.ranges for p in self.flow.pieces(extent)])
            for mark, lane in lanes
        ]
        taken: dict[tuple[int, int], list[QRectF]] = defaultdict(list)
        for shape in shapes:
            wide = self._tags.horizontalAdvance(shape.mark.tag)
            left = max(min(self.left + shape.pieces[0].left, self.width - wide - 3), 0)
            shape.tag = QRectF(left, 0, wide, self._tags.ascent() + 1)
            line, room = shape.pieces[0].line, shape.tag.adjusted(-2, 0, 2, 0)
            while any(room.intersects(other) for other in taken[line, shape.tag_row]):
                shape.tag_row += 1
            taken[line, shape.tag_row].append(room)
        return shapes

    def _stack_lines(self) -> float:
        """Each line gets the room that the most crowded pane needs above and below it."""
        above, below = [0.0] * len(self.flow), [0] * len(self.flow)
        for shape in (shape for shapes in self.shapes for shape in shapes):
            first = shape.pieces[0].line
            above[first] = max(above[first], (shape.tag_row + 1) * shape.tag.height() + 2)
            if not shape.mark.container:
                for piece in shape.pieces:
                    below[piece.line] = max(below[piece.line], shape.lane)
        y = float(PADDING) / 2
        for over, under in zip(above, below, strict=True):
            self.tops.append(round(y + over))
            y = self.tops[-1] + self.flow.line_height + (under + 1) * LANE + _LINE_GAP
        return y + PADDING

    def _place(self, shape: Shape) -> None:
        shape.boxes = [self._box(piece) for piece in shape.pieces]
        top, bottom = shape.boxes[0].top(), shape.boxes[-1].bottom()
        shape.tag.moveBottom(top - 2 - shape.tag_row * shape.tag.height())
        if shape.mark.container:
            shape.rules = [QRectF(PADDING - 2 + shape.lane * BAR_LANE, top, BAR_LANE, bottom - top)]
        else:
            drop = shape.lane * LANE - 1
            shape.rules = [
                QRectF(b.left(), b.bottom() + drop, b.width(), LANE) for b in shape.boxes
            ]

    def _box(self, piece: LinePart) -> QRectF:
        left, wide = self.left + piece.left, piece.right - piece.left
        return QRectF(left, self.tops[piece.line], wide, self.flow.line_height)


def _lanes(marks: Sequence[SpanMark]) -> list[tuple[SpanMark, int]]:
    """Containers have their own lanes, in the margin. They come last, so their names go on top."""
    found: list[tuple[SpanMark, int]] = []
    for container in (False, True):
        each = [mark for mark in marks if mark.container == container]
        lanes = assign_lanes([(mark.ranges[0][0], mark.ranges[-1][1]) for mark in each])
        found += sorted(zip(each, lanes, strict=True), key=lambda pair: pair[1])
    return found


def _part_bars(shapes: list[Shape]) -> None:
    """Two bars that meet on one line take half of it each."""
    for first, second in pairwise(sorted(shapes, key=lambda s: (s.lane, s.mark.ranges))):
        upper, lower = first.rules[0], second.rules[0]
        if first.lane == second.lane and upper.bottom() > lower.top():
            middle = (upper.bottom() + lower.top()) / 2
            upper.setBottom(middle - 1.5)
            lower.setTop(middle + 1.5)
