"""A read-only table of plain values. Rows are asked for as they come into view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QTableView

from widgets.common import theme
from widgets.common.controls import tooltip, with_role

Index = QModelIndex | QPersistentModelIndex
_ROLE = Qt.ItemDataRole
_WIDEST_COLUMN = 340


@dataclass(frozen=True, slots=True)
class Value:
    text: str
    colour: str = ""
    """A theme colour's name, such as `muted` or `bad`, or a label's `#rrggbb`."""
    bold: bool = False
    tip: str = ""


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    numeric: bool = False
    stretch: bool = False
    tip: str = ""


Cells = Sequence[Value | str]


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column] = ()
        self.count = 0
        self.source: Callable[[int], Cells] = lambda _: ()
        self.known: dict[int, list[Value]] = {}

    def value(self, row: int, column: int) -> Value:
        if row not in self.known:
            self.known[row] = [Value(c) if isinstance(c, str) else c for c in self.source(row)]
        return self.known[row][column]

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        answer = _ANSWERS.get(role)
        if answer is None:
            return None
        column = index.column()
        return answer(self.value(index.row(), column), self.columns[column])

    def headerData(self, at: int, side: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if side != Qt.Orientation.Horizontal or role not in _ANSWERS or at >= len(self.columns):
            return None
        column = self.columns[at]
        return _ANSWERS[role](Value(column.title, tip=column.tip), column)


class Table(QTableView):
    opened = Signal(int, int)
    """Row and column, on Enter and on a double click; with `by_cell`, on a single click."""
    row_changed = Signal(int)

    def __init__(self, name: str, by_cell: bool = False) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setModel(self._model)
        self.setAccessibleName(name)
        with_role(self, "bare")
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setResizeContentsPrecision(40)
        if not by_cell:
            self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        (self.clicked if by_cell else self.doubleClicked).connect(self._open)
        self.selectionModel().currentRowChanged.connect(self._announce_row)

    def show_rows(self, columns: Sequence[Column], rows: Sequence[Cells]) -> None:
        self.show_lazily(columns, len(rows), rows.__getitem__)

    def show_lazily(
        self, columns: Sequence[Column], count: int, row: Callable[[int], Cells]
    ) -> None:
        """Show rows made on demand. If the shape is as before, selection and scrolling stay."""
        model = self._model
        same_shape = (model.count, list(model.columns)) == (count, list(columns))
        if not same_shape:
            model.beginResetModel()
        model.columns, model.count, model.source, model.known = columns, count, row, {}
        if not same_shape:
            model.endResetModel()
        self._fit_columns(columns, shrink=not same_shape)
        self.viewport().update()

    def current_row(self) -> int | None:
        index = self.currentIndex()
        return index.row() if index.isValid() else None

    def text_at(self, row: int, column: int) -> str:
        return self._model.value(row, column).text

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self._open(self.currentIndex())
        elif event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        else:
            super().keyPressEvent(event)

    def _fit_columns(self, columns: Sequence[Column], shrink: bool) -> None:
        header = self.horizontalHeader()
        for at, column in enumerate(columns):
            mode = header.ResizeMode.Stretch if column.stretch else header.ResizeMode.Interactive
            header.setSectionResizeMode(at, mode)
            if not column.stretch:
                wanted = max(self.sizeHintForColumn(at) + 8, header.sectionSizeHint(at))
                least = 0 if shrink else header.sectionSize(at)
                header.resizeSection(at, max(min(wanted, _WIDEST_COLUMN), least))

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(index.row(), index.column())

    def _announce_row(self, index: QModelIndex) -> None:
        if index.isValid():
            self.row_changed.emit(index.row())

    def _copy(self) -> None:
        lines: dict[int, list[str]] = {}
        for index in sorted(self.selectedIndexes(), key=lambda i: (i.row(), i.column())):
            lines.setdefault(index.row(), []).append(self.text_at(index.row(), index.column()))
        QGuiApplication.clipboard().setText("\n".join(map("\t".join, lines.values())))


def _colour(value: Value, _: Column) -> QColor | None:
    if value.colour.startswith("#"):
        return theme.current().ink(value.colour)
    return QColor(getattr(theme.current(), value.colour)) if value.colour else None


def _font(value: Value, _: Column) -> QFont | None:
    if not value.bold:
        return None
    font = QFont()
    font.setWeight(QFont.Weight.DemiBold)
    return font


def _alignment(_: Value, column: Column) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if column.numeric else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter


_ANSWERS: dict[int, Callable[[Value, Column], object]] = {
    _ROLE.DisplayRole: lambda value, _: value.text,
    _ROLE.ToolTipRole: lambda value, _: tooltip(value.tip) or None,
    _ROLE.ForegroundRole: _colour,
    _ROLE.FontRole: _font,
    _ROLE.TextAlignmentRole: _alignment,
}
