"""Corrects an utterance's words or its speaker."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from argumentation.debate import Utterance
from argumentation.editing.text import retyped
from base.i18n import tr
from widgets.common.controls import label
from widgets.gold.fields import free_combo, text_box
from widgets.gold.form import FormDialog, form


class TextDialog(FormDialog):
    def __init__(self, parent: QWidget, utterance: Utterance, speakers: Iterable[str]) -> None:
        super().__init__(parent, tr("Correct utterance {number}", number=utterance.number))
        self.speaker = free_combo(tr("Speaker"), speakers, utterance.speaker)
        self.editor = text_box(tr("Text"), utterance.text)
        self._stored, self._shown = utterance.text, self.editor.toPlainText()
        advice = tr(
            "Spans move along with their words, in every layer. Runs keep their answers, and are "
            "marked as made on the earlier text."
        )
        notes = label(advice, "muted", wrap=True)
        self.lay_out(form(self.speaker), self.editor, notes, action=tr("Save"))
        self.resize(720, 460)
        self.editor.setFocus()

    @property
    def text(self) -> str:
        return retyped(self._stored, self._shown, self.editor.toPlainText())
