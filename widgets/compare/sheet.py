"""The paragraphs, tables and charts of one view, in a column that scrolls."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel, QScrollArea, QTableView, QWidget

from app.blocks import Block, Paragraph, Table
from app.charts import Chart
from widgets.common.controls import STRETCH, column, panel, selectable, with_role
from widgets.compare.cards import Card, ChartCard, TableCard
from widgets.shell.tasks import Tasks


class Sheet(QScrollArea):
    opened = Signal(object)
    saving = Signal(object)

    def __init__(self, tasks: Tasks) -> None:
        super().__init__()
        self._tasks = tasks
        self._kinds: list[type] = []
        self.parts: list[QWidget] = []
        self._column = column(STRETCH)
        self._page = panel(self._column)
        self.setWidget(self._page)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would change the charts' width, and so have them drawn again.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        """Show the blocks, in the same widgets if their kinds are the same, so nothing jumps."""
        blocks = [b for b in blocks if not (isinstance(b, Table) and b.workbook_only)]
        kinds: list[type] = [type(block) for block in blocks]
        if kinds != self._kinds:
            self._rebuild(kinds)
        for part, block in zip(self.parts, blocks, strict=True):
            if isinstance(part, TableCard) and isinstance(block, Table):
                part.show_table(block)
            elif isinstance(part, ChartCard) and isinstance(block, Chart):
                part.show_chart(block)
            elif isinstance(part, QLabel) and isinstance(block, Paragraph):
                with_role(part, block.tone or "notice").setText(block.text)

    def redraw(self) -> None:
        for part in self.parts:
            if isinstance(part, ChartCard):
                part.draw()

    def _rebuild(self, kinds: list[type]) -> None:
        for part in self.parts:
            if isinstance(part, ChartCard):
                part.stop()
            self._column.removeWidget(part)
            part.hide()
            part.deleteLater()
        self._kinds, self.parts = kinds, [self._part(kind) for kind in kinds]
        for at, part in enumerate(self.parts):
            self._column.insertWidget(at, part)

    def _part(self, kind: type) -> QWidget:
        if kind is Paragraph:
            return selectable()
        card: Card = TableCard() if kind is Table else ChartCard(self._tasks)
        card.opened.connect(self.opened)
        card.saving.connect(self.saving)
        if isinstance(card, TableCard):
            card.table.row_changed.connect(partial(self._reveal, card.table))
        return card

    def _reveal(self, table: QTableView, at: int) -> None:
        """Scroll the page to a table's row, so that it follows the arrow keys."""
        if not QGuiApplication.mouseButtons():
            middle = QPoint(0, table.rowViewportPosition(at) + table.rowHeight(at) // 2)
            self.ensureVisible(0, table.viewport().mapTo(self._page, middle).y(), 0, 40)
