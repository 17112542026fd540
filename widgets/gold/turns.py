"""Corrects an utterance's words or its speaker."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from app.review.focus import Focus
from argumentation.debate import Debate, Utterance
from argumentation.editing import details
from argumentation.editing.text import correct_text, retyped
from base.i18n import tr, tr_count
from widgets.common.controls import label
from widgets.common.dialogs import confirm
from widgets.gold.editing import perform_edit, show_in_review
from widgets.gold.form import Declined, FormDialog, form, free_combo, text_box
from widgets.review.page import ReviewPage
from widgets.shell.tasks import Task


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


def correct_utterance(page: ReviewPage, focus: Focus) -> None:
    """Ask for an utterance's text and speaker, and store them."""
    debate, number = focus.debate, focus.utterance.number
    dialog = TextDialog(page, focus.utterance, details.speaker_counts(debate))

    def save() -> Task:
        text, speaker = dialog.text, dialog.speaker.currentText()

        def edit(now: Debate) -> Debate:
            edited = correct_text(now, number, text)
            same = speaker == focus.utterance.speaker
            return edited if same else details.set_speaker(edited, number, speaker)

        if lost := len(debate.gold.spans) - len(edit(debate).gold.spans):
            question = tr_count(
                "{n} gold span loses all of its words, and will be deleted.",
                "{n} gold spans lose all of their words, and will be deleted.",
                lost,
            )
            if not confirm(dialog, question, tr("Save")):
                raise Declined
        title, show = tr("Correct utterance {number}", number=number), show_in_review(page, focus)
        return perform_edit(page.session, debate, edit, title, show, utterance=number)

    dialog.ask_to(save)
