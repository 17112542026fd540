"""Labels by runs, with each run's name above its group of columns."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QWidget

from widgets.common import theme
from widgets.common.table import Cells, Column, Table

_GROUP_GAP = 14


class Heading(NamedTuple):
    column: Column
    sample: str
    """The widest text to make room for, so that columns stay put from one utterance to the next."""


class _GroupHeader(QHeaderView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.groups: Sequence[str] = ()
        self.columns: Sequence[Column] = ()

    def sizeHint(self) -> QSize:
        return QSize(10, self.fontMetrics().height() * 2 + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, half = theme.current(), self.height() // 2
        per_group = (len(self.columns) - 1) // max(len(self.groups), 1)
        with QPainter(self.viewport()) as painter:
            painter.setPen(QColor(colours.border))
            painter.drawLine(0, self.height() - 1, self.width(), self.height() - 1)
            painter.setPen(QColor(colours.muted))
            for at, column in enumerate(self.columns):
                side = Qt.AlignmentFlag.AlignRight if column.numeric else Qt.AlignmentFlag.AlignLeft
                painter.drawText(self._area(at, at, half), side, column.title)
            bold = painter.font()
            bold.setWeight(QFont.Weight.DemiBold)
            painter.setFont(bold)
            painter.setPen(QColor(colours.text))
            for at, title in enumerate(self.groups):
                area = self._area(1 + at * per_group, (at + 1) * per_group, 1)
                mode, room = Qt.TextElideMode.ElideMiddle, area.width() - _GROUP_GAP
                title = painter.fontMetrics().elidedText(title, mode, room)
                painter.drawText(area, Qt.AlignmentFlag.AlignRight, title)

    def _area(self, first: int, last: int, top: int) -> QRect:
        left = self.sectionViewportPosition(first)
        right = self.sectionViewportPosition(last) + self.sectionSize(last)
        return QRect(left + 3, top, right - left - 6, self.height() // 2)


class CountsTable(Table):
    figure_opened = Signal(int, int, int)
    """The row, the group, and the column within the group."""

    def __init__(self, name: str) -> None:
        super().__init__(name, by_cell=True)
        self._header = _GroupHeader(self)
        self._header.setMinimumSectionSize(10)
        self.setHorizontalHeader(self._header)
        self.verticalHeader().setMinimumSectionSize(10)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self._samples: list[str] = []
        self._per_group = 1
        self.opened.connect(self._opened)

    def show_groups(
        self, groups: Sequence[str], headings: Sequence[Heading], rows: Sequence[Cells]
    ) -> None:
        """Each row is a label's cell, then the cells of each group in turn."""
        names = (cells[0] if isinstance(cells[0], str) else cells[0].text for cells in rows)
        self._samples = [max(names, key=len, default="") + "MM"]
        self._samples += [heading.sample for heading in headings] * len(groups)
        self._per_group = len(headings)
        columns = [Column(""), *[heading.column for heading in headings] * len(groups)]
        self._header.groups, self._header.columns = groups, columns
        self.show_rows(columns, rows)
        self._header.viewport().update()

    def _fit_columns(self, columns: Sequence[Column], shrink: bool) -> None:
        measure = self.fontMetrics().horizontalAdvance
        for at, (column, sample) in enumerate(zip(columns, self._samples, strict=True)):
            gap = _GROUP_GAP if at > 1 and (at - 1) % self._per_group == 0 else 0
            self._header.resizeSection(at, max(measure(sample), measure(column.title)) + 10 + gap)

    def _opened(self, row: int, column: int) -> None:
        if column:
            self.figure_opened.emit(row, *divmod(column - 1, self._per_group))
