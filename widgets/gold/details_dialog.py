"""A debate's name, topic, language and speakers."""

from collections.abc import Mapping

from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from argumentation.debate import Debate
from argumentation.editing.details import speaker_counts
from base.i18n import tr, tr_count
from widgets.common.controls import (
    STRETCH,
    ElidedLabel,
    button,
    column,
    label,
    line_edit,
    panel,
    row,
)
from widgets.gold.fields import free_combo
from widgets.gold.form import FormDialog, form

_LANGUAGES = ("pt", "en", "es", "fr", "de", "it")


class DetailsDialog(FormDialog):
    def __init__(self, parent: QWidget, debate: Debate, suggested: Mapping[str, str]) -> None:
        """`suggested` maps odd spellings of speakers to what was probably meant."""
        super().__init__(parent, tr("Debate details"))
        self.name, self.topic = line_edit(tr("Name")), line_edit(tr("Topic"))
        for field, text in ((self.name, debate.name), (self.topic, debate.topic)):
            field.setText(text)
            field.setCursorPosition(0)
        self.language = free_combo(tr("Language"), _LANGUAGES, debate.language)
        counts = speaker_counts(debate)
        names = sorted({*counts, *suggested.values()})
        self.speakers = {
            old: free_combo(tr("New name for {speaker}", speaker=old), names, old) for old in counts
        }
        self._suggested = suggested
        suggest = button(tr("Fill in the likely names"), self._fill_in)
        suggest.setEnabled(bool(suggested))
        self.lay_out(
            form(self.name, self.topic, self.language),
            label(tr("New runs tell the model the topic and the language."), "muted", wrap=True),
            row(label(tr("Speakers"), "heading"), STRETCH, suggest),
            self._speaker_list(counts),
            label(tr("To merge spellings, give them the same name."), "muted", wrap=True),
            action=tr("Save"),
        )
        self.resize(640, 600)

    @property
    def speaker_names(self) -> dict[str, str]:
        """Old to new, for those that changed."""
        typed = {old: field.currentText() for old, field in self.speakers.items()}
        return {old: new for old, new in typed.items() if new != old}

    def _speaker_list(self, counts: Mapping[str, int]) -> QScrollArea:
        grid = QGridLayout()
        for at, (speaker, turns) in enumerate(counts.items()):
            name = ElidedLabel("bad" if speaker in self._suggested else "")
            name.setText(speaker or tr("(no name)"))
            grid.addWidget(name, at, 0)
            grid.addWidget(
                label(tr_count("{n} utterance", "{n} utterances", turns), "muted"), at, 1
            )
            grid.addWidget(self.speakers[speaker], at, 2)
        area = QScrollArea()
        area.setWidgetResizable(True)
        area.setWidget(panel(column(grid, STRETCH)))
        return area

    def _fill_in(self) -> None:
        for old, new in self._suggested.items():
            self.speakers[old].setEditText(new)
