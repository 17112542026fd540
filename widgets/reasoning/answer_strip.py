"""Each run's choice and raw reply, side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPlainTextEdit, QScrollArea, QWidget

from base.i18n import tr
from widgets.common.controls import (
    ElidedLabel,
    button,
    card,
    label,
    named,
    panel,
    row,
    tooltip,
    with_role,
)


@dataclass(frozen=True, slots=True)
class AnswerCard:
    title: str
    verdict: str
    role: str
    """`good`, `bad` or `muted`."""
    reply: str
    has_prompt: bool


class AnswerStrip(QScrollArea):
    prompt_requested = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        named(self, tr("Answers"))
        self.setWidgetResizable(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(112)
        self.cards: Sequence[AnswerCard] | None = None

    def show_cards(self, cards: Sequence[AnswerCard]) -> None:
        if cards == self.cards:
            return
        self.cards = cards
        nothing = card(label(tr("No run has answered this question."), "muted"))
        parts = [self._card(at, answer) for at, answer in enumerate(cards)] or [nothing]
        scrolled = self.horizontalScrollBar().value()
        self.setWidget(panel(row(*parts)))
        self.horizontalScrollBar().setValue(scrolled)

    def _card(self, at: int, answer: AnswerCard) -> QWidget:
        title = ElidedLabel("heading")
        title.setText(answer.title)
        title.setToolTip(tooltip(answer.title))
        reply = QPlainTextEdit(readOnly=True)
        reply.setPlainText(answer.reply)
        reply.setMinimumHeight(20)
        with_role(named(reply, tr("Raw reply of {run}", run=answer.title)), "bare")
        heading = row(title)
        if answer.has_prompt:
            heading.addWidget(button(tr("Prompt…"), lambda: self.prompt_requested.emit(at), "link"))
        frame = card(heading, label(answer.verdict, answer.role), reply, margin=8, gap=2)
        frame.setMinimumWidth(210)
        return frame
