"""Paints one pane of a sheet, on the screen or into a picture."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from widgets.common.theme import Theme
from widgets.review.sheet import Shape, Sheet

_TINT, _MISS_TINT = 0.17, 0.07


def paint_pane(
    painter: QPainter,
    sheet: Sheet,
    pane: int,
    theme: Theme,
    area: QRectF,
    selected: Collection[str] = (),
    highlight: Sequence[QRectF] = (),
) -> None:
    """Only what lies in `area`, so that a long turn costs no more than a short one."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    near = area.adjusted(0, -40, 0, 40)
    shapes = sheet.shapes[pane]
    for shape in shapes:
        _tint(painter, shape, theme, near)
    for box in _within(highlight, near):
        painter.fillRect(box, theme.tint(theme.accent, 0.36))
    painter.setPen(QColor(theme.text))
    if len(sheet.flow):
        for line in range(sheet.line_at(area.top()), sheet.line_at(area.bottom()) + 1):
            sheet.flow.draw(painter, line, sheet.left, sheet.tops[line])
    painter.setFont(sheet.tag_font)
    for shape in shapes:
        _paint_lines(painter, shape, theme, near)
        if shape.tag.intersects(near):
            painter.drawText(shape.tag.bottomLeft() - QPointF(0, 1), shape.mark.tag)
    for shape in shapes:
        if shape.mark.key in selected:
            _outline(painter, shape, theme, near)


def _within(boxes: Sequence[QRectF], area: QRectF) -> list[QRectF]:
    if len(boxes) < 12:
        return list(boxes)
    return [box for box in boxes if box.intersects(area)]


def _tint(painter: QPainter, shape: Shape, theme: Theme, area: QRectF) -> None:
    """Opaque, so that overlaps never darken behind the words; the lanes tell them apart."""
    if not shape.mark.container:
        tint = theme.tint(shape.mark.colour, _MISS_TINT if shape.mark.dashed else _TINT)
        for box in _within(shape.boxes, area):
            painter.fillRect(box.adjusted(-1, 0, 1, 0), tint)


def _paint_lines(painter: QPainter, shape: Shape, theme: Theme, area: QRectF) -> None:
    mark = shape.mark
    pen = QPen(theme.ink(mark.colour), 4 if mark.container else 2)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    if mark.dashed:
        pen.setDashPattern([1.5, 1] if mark.container else [2, 1.5])
    painter.setPen(pen)
    if mark.container:
        bar = shape.rules[0]
        painter.drawLine(QLineF(bar.left() + 4, bar.top(), bar.left() + 4, bar.bottom()))
        painter.setPen(QPen(pen.color(), 1.4))
        _bracket(painter, shape.boxes[0].left() - 2, shape.boxes[0], 3)
        _bracket(painter, shape.boxes[-1].right() + 2, shape.boxes[-1], -3)
        return
    for rule in _within(shape.rules, area):
        y = round(rule.top()) + 2
        painter.drawLine(QLineF(rule.left() - 1, y, rule.right() + 1, y))


def _bracket(painter: QPainter, x: float, box: QRectF, arm: float) -> None:
    """The bar gives only the lines; brackets give the very words."""
    top, bottom = box.top(), box.bottom() - 1
    corners = [(x + arm, top), (x, top), (x, bottom), (x + arm, bottom)]
    painter.drawPolyline([QPointF(*corner) for corner in corners])


def _outline(painter: QPainter, shape: Shape, theme: Theme, area: QRectF) -> None:
    painter.setPen(QPen(QColor(theme.text), 1.1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for box in _within(shape.boxes, area):
        painter.drawRoundedRect(box.adjusted(-2.5, -0.5, 2.5, 3), 3, 3)
    if shape.mark.container:
        painter.drawRoundedRect(shape.rules[0].adjusted(0.5, -2, 0.5, 2), 2, 2)
