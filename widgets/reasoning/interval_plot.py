"""Figures from 0 to 1 with their intervals, one to a row, against the line of chance."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from base.i18n import decimal, tr
from widgets.common import theme

_ALIGN = Qt.AlignmentFlag


@dataclass(frozen=True, slots=True)
class Estimate:
    title: str
    value: float | None
    interval: tuple[float, float] | None
    hollow: bool = False
    """As for a baseline."""


class IntervalPlot(QWidget):
    def __init__(self, name: str, chance: float) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._chance = chance
        self.estimates: Sequence[Estimate] = ()

    def show_estimates(self, estimates: Sequence[Estimate]) -> None:
        self.estimates = estimates
        self.setAccessibleDescription("; ".join(f"{e.title} {decimal(e.value)}" for e in estimates))
        self.setFixedHeight(self._line * (len(estimates) + 2))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_axis(painter)
            for at, estimate in enumerate(self.estimates, 1):
                self._paint_row(painter, at, estimate)

    @property
    def _line(self) -> int:
        return self.fontMetrics().height() + 6

    @property
    def _left(self) -> float:
        widths = (
            self.fontMetrics().horizontalAdvance(estimate.title) for estimate in self.estimates
        )
        return min(max(widths, default=0) + 24, self.width() * 0.4)

    def _x(self, value: float) -> float:
        return self._left + value * (self.width() - self._left - 16)

    def _paint_axis(self, painter: QPainter) -> None:
        colours, bottom = theme.current(), self.height() - self._line
        for tick in (step / 5 for step in range(6)):
            painter.setPen(QColor(colours.border))
            painter.drawLine(QPointF(self._x(tick), self._line), QPointF(self._x(tick), bottom))
            self._caption(painter, tick, bottom, decimal(tick, 1), colours.muted)
        x = self._x(self._chance)
        painter.setPen(QPen(QColor(colours.warning), 1.5, Qt.PenStyle.DashLine))
        painter.drawLine(QPointF(x, self._line), QPointF(x, bottom))
        self._caption(painter, self._chance, 0, tr("chance"), colours.warning)

    def _caption(self, painter: QPainter, at: float, top: float, text: str, colour: str) -> None:
        painter.setPen(QColor(colour))
        painter.drawText(QRectF(self._x(at) - 60, top, 120, self._line), _ALIGN.AlignCenter, text)

    def _paint_row(self, painter: QPainter, at: int, estimate: Estimate) -> None:
        colours = theme.current()
        room = QRectF(6, at * self._line, self._left - 16, self._line)
        cut = Qt.TextElideMode.ElideMiddle
        title = self.fontMetrics().elidedText(estimate.title, cut, int(room.width()))
        painter.setPen(QColor(colours.text))
        painter.drawText(room, _ALIGN.AlignVCenter, title)
        ink, y = QColor(colours.muted if estimate.hollow else colours.accent), room.center().y()
        painter.setPen(QPen(ink, 2))
        if estimate.interval:
            low, high = map(self._x, estimate.interval)
            painter.drawLine(QPointF(low, y), QPointF(high, y))
            for x in (low, high):
                painter.drawLine(QPointF(x, y - 4), QPointF(x, y + 4))
        if estimate.value is not None:
            painter.setBrush(QColor(colours.surface) if estimate.hollow else ink)
            painter.drawEllipse(QPointF(self._x(estimate.value), y), 4, 4)
