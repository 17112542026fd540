"""Cuts a dialogue between two people out of a debate, for the study to compare with."""

from collections import Counter

from PySide6.QtWidgets import QSpinBox, QWidget

from argumentation.debate import Debate
from argumentation.dialogue.record import Line, human_lines
from base.errors import TribunaError
from base.i18n import tr
from widgets.common.controls import card, combo, label, named, row
from widgets.dialogue.conversation import Conversation, show_turns
from widgets.gold.form import FormDialog, form


class HumanDialog(FormDialog):
    def __init__(self, parent: QWidget, debate: Debate) -> None:
        super().__init__(parent, tr("Add a human dialogue"))
        self._turns = debate.utterances
        counts = Counter(turn.speaker for turn in self._turns)
        # Those who argue come first, since a moderator often has the most turns.
        arguing = Counter(t.speaker for t in self._turns if debate.gold.spans_in(t.number))
        ranked = sorted(counts, key=lambda name: (-arguing[name], -counts[name]))
        speakers = [(name or tr("(no name)"), name) for name in ranked]
        self.alice = combo(tr("Speaker shown as Alice"), speakers, 16)
        self.bob = combo(tr("Speaker shown as Bob"), speakers, 16)
        self.bob.setCurrentIndex(min(1, len(speakers) - 1))
        self.first = named(QSpinBox(), tr("From utterance"))
        self.last = named(QSpinBox(), tr("To utterance"))
        numbers = [turn.number for turn in self._turns] or [0]
        for spin, value in ((self.first, min(numbers)), (self.last, max(numbers))):
            spin.setRange(min(numbers), max(numbers))
            spin.setValue(value)
            spin.valueChanged.connect(self._preview)
        for speaker in (self.alice, self.bob):
            speaker.currentIndexChanged.connect(self._preview)
        self.conversation = Conversation(tr("Preview"))
        advice = tr(
            "Taken from {debate}. What other speakers say is left out. To use another "
            "conversation, import its transcript and choose it first.",
            debate=debate.name,
        )
        fields = row(form(self.alice, self.bob), form(self.first, self.last), gap=24)
        self.lay_out(
            label(advice, "muted", wrap=True), fields, card(self.conversation), action=tr("Add")
        )
        self.resize(760, 600)
        self._preview()

    def lines(self) -> tuple[Line, ...]:
        chosen = (t for t in self._turns if self.first.value() <= t.number <= self.last.value())
        return human_lines(chosen, self.alice.currentData(), self.bob.currentData())

    def _preview(self) -> None:
        try:
            lines, problem = self.lines(), ""
        except TribunaError as error:
            lines, problem = (), str(error)
        show_turns(self.conversation, lines)
        self.show_problem(problem)
        self.main_button.setEnabled(bool(lines))
