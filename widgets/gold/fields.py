"""Fields that the gold dialogs share."""

from collections.abc import Iterable, Sequence

from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QComboBox, QPlainTextEdit

from argumentation.debate import Range
from widgets.common import theme
from widgets.common.controls import combo, named
from widgets.common.table import Table


def free_combo(name: str, choices: Iterable[str], text: str) -> QComboBox:
    """Offers the choices, and takes any other text too."""
    widget = combo(name, [(choice, choice) for choice in choices], width=18)
    widget.setEditable(True)
    widget.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
    widget.setCompleter(None)  # type: ignore[arg-type]
    widget.setCurrentIndex(widget.findText(text))
    widget.setEditText(text)
    return widget


def text_box(name: str, text: str = "", lines: int = 0) -> QPlainTextEdit:
    widget = named(QPlainTextEdit(), name)
    widget.setPlainText(text)
    widget.setTabChangesFocus(True)
    if lines:
        widget.setFixedHeight(widget.fontMetrics().lineSpacing() * lines + 20)
    return widget


def choice_table(name: str) -> Table:
    """One row at a time, or the Ctrl of a shortcut would turn `selectRow` into a toggle."""
    table = Table(name)
    table.setSelectionMode(Table.SelectionMode.SingleSelection)
    return table


class MarkedText(QPlainTextEdit):
    """A read-only text with one span marked."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)

    def show_span(self, text: str, ranges: Sequence[Range], colour: str) -> None:
        plain, marked = QTextCharFormat(), QTextCharFormat()
        marked.setBackground(theme.current().tint(colour, 0.24))
        marked.setFontUnderline(True)
        marked.setUnderlineColor(theme.current().ink(colour))
        self.clear()
        cursor, at, first = self.textCursor(), 0, 0
        for start, end in ranges:
            cursor.insertText(text[at:start], plain)
            first = first if at else cursor.position()
            cursor.insertText(text[start:end], marked)
            at = end
        cursor.insertText(text[at:], plain)
        cursor.setPosition(first, QTextCursor.MoveMode.MoveAnchor)
        self.setTextCursor(cursor)
        self.centerCursor()
