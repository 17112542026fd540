"""Cautions above a view, each with the action that mends it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QWidget

from widgets.common.controls import ElidedLabel, button, column, row, tooltip, with_role


class Notice(NamedTuple):
    text: str
    action: str
    act: Callable[[], object]


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._column = column(gap=4)
        self._lines: list[_Line] = []
        self.setLayout(self._column)
        self.hide()

    def show_notices(self, notices: Sequence[Notice]) -> None:
        """Show the notices, reusing lines so that a button keeps its focus as results come."""
        while len(self._lines) < len(notices):
            self._lines.append(_Line())
            self._column.addWidget(self._lines[-1])
        for line, notice in zip(self._lines, notices, strict=False):
            line.show_notice(notice)
        for line in self._lines[len(notices) :]:
            line.hide()
        self.setVisible(bool(notices))


class _Line(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._act: Callable[[], object] = lambda: None
        self._text = ElidedLabel()
        self._button = button("", lambda: self._act(), "link")
        layout = row(self._text, self._button)
        layout.setContentsMargins(9, 1, 4, 1)
        with_role(self, "notice").setLayout(layout)

    def show_notice(self, notice: Notice) -> None:
        self._act = notice.act
        self._text.setText(notice.text)
        self._text.setToolTip(tooltip(notice.text))
        self._button.setText(notice.action)
        self.show()
