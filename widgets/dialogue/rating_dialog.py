"""What a participant of the study sees: one dialogue, and the statements to rate."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QWidget

from argumentation.dialogue.record import Line
from argumentation.dialogue.study import SCALE, STATEMENTS
from base.i18n import tr
from widgets.common.controls import card, label, named, splitter
from widgets.dialogue.conversation import Conversation, show_turns
from widgets.gold.form import FormDialog


class RatingDialog(FormDialog):
    def __init__(self, parent: QWidget, lines: Sequence[Line]) -> None:
        super().__init__(parent, tr("Rate a dialogue"))
        self.conversation = Conversation(tr("Dialogue"))
        show_turns(self.conversation, lines)
        self.groups = [QButtonGroup(self) for _ in STATEMENTS]
        advice = tr(
            "Read the whole dialogue. Then rate each statement, from 1 (I completely disagree) "
            "to 5 (I completely agree)."
        )
        body = splitter((card(self.conversation), 1), (card(self._grid()), 1))
        self.lay_out(label(advice, "heading", wrap=True), body, action=tr("Hand in"))
        body.setSizePolicy(self.conversation.sizePolicy())
        self.main_button.setEnabled(False)
        # It covers the window, so that the participant does not see how others rated.
        self.resize(1100, 640)
        self.setWindowState(Qt.WindowState.WindowMaximized)

    @property
    def answers(self) -> list[int]:
        return [group.checkedId() for group in self.groups]

    def _grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        grid.setHorizontalSpacing(12)
        for at, (statement, group) in enumerate(zip(STATEMENTS, self.groups, strict=True)):
            grid.addWidget(label(statement.text, wrap=True), at, 0)
            for value in SCALE:
                choice = named(QRadioButton(str(value)), f"{statement.text} {value}")
                choice.setStyleSheet("spacing: 2px; margin-left: 5px;")
                group.addButton(choice, value)
                grid.addWidget(choice, at, value, Qt.AlignmentFlag.AlignCenter)
            group.idToggled.connect(self._answered)
        return grid

    def _answered(self) -> None:
        self.main_button.setEnabled(all(answer in SCALE for answer in self.answers))
