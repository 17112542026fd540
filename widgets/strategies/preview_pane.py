"""Shows the exact prompts for one utterance, a request at a time."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTabBar, QWidget

from argumentation.debate import Debate
from argumentation.request import Prompt
from base.i18n import tr
from widgets.common import theme
from widgets.common.controls import (
    column,
    combo,
    fill_combo,
    label,
    menu_text,
    named,
    row,
    with_role,
)


class ShownRequest(NamedTuple):
    title: str
    prompt: Prompt
    note: str


class PreviewPane(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._requests: Sequence[ShownRequest] = ()
        self.debate = combo(tr("Debate"), width=12)
        self.utterance = combo(tr("Utterance"), width=18)
        self.steps = named(QTabBar(expanding=False), tr("Requests"))
        self.text = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Exact prompt"))
        self.note = label(role="muted", wrap=True)
        choices = row(label(tr("Exact prompt"), "heading"), self.debate, self.utterance)
        choices.setStretch(2, 1)
        self.setLayout(column(choices, self.steps, self.text, self.note, gap=6))
        self.steps.currentChanged.connect(self._show_request)

    def list_utterances(self, debate: Debate, chosen: int | None) -> None:
        items = [
            (" ".join(f"{turn.number} · {turn.speaker}: {turn.text}"[:70].split()), turn.number)
            for turn in debate.utterances
        ]
        fill_combo(self.utterance, items, chosen)

    def show_requests(self, requests: Sequence[ShownRequest]) -> None:
        """The chosen request and the scrolling stay, so that one can watch an edit take effect."""
        titles = [request.title for request in requests]
        if titles != [request.title for request in self._requests]:
            with QSignalBlocker(self.steps):
                while self.steps.count():
                    self.steps.removeTab(0)
                for title in titles:
                    self.steps.addTab(menu_text(title))
        self._requests = requests
        self.steps.setVisible(len(requests) > 1)
        self.text.setEnabled(True)
        self._show_request()

    def show_problem(self, message: str, role: str = "error") -> None:
        self.text.setEnabled(False)
        with_role(self.note, role).setText(message)

    def _show_request(self) -> None:
        if not self._requests:
            return
        request, scrolled = self._requests[self.steps.currentIndex()], self._scrolled()
        parts = [(message.role, message.content) for message in request.prompt.messages]
        if request.prompt.schema:
            parts.append((tr("JSON schema"), json.dumps(request.prompt.schema, ensure_ascii=False)))
        self._write(parts)
        self.text.verticalScrollBar().setValue(scrolled)
        if self.text.isEnabled():
            with_role(self.note, "muted").setText(request.note)

    def _scrolled(self) -> int:
        return self.text.verticalScrollBar().value()

    def _write(self, parts: Sequence[tuple[str, str]]) -> None:
        plain, heading = QTextCharFormat(), QTextCharFormat()
        heading.setFontWeight(QFont.Weight.DemiBold)
        heading.setForeground(QColor(theme.current().accent))
        self.text.clear()
        cursor = QTextCursor(self.text.document())
        for at, (title, content) in enumerate(parts):
            cursor.insertText("\n\n" * bool(at) + f"[{title}]\n", heading)
            cursor.insertText(content, plain)
        self.text.moveCursor(QTextCursor.MoveOperation.Start)
