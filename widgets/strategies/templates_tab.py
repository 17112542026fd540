"""Edits a strategy's templates, one at a time."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QWidget

from base.i18n import later, tr
from widgets.common.controls import button, column, combo, fill_combo, label, named, row

LANGUAGES = {"en": later("English"), "pt": later("Portuguese")}

_TURN = "turn"
_TOPIC = {"{{ topic }}": later("The debate's topic")}
_TURN_FIELDS = _TOPIC | {
    "{{ speaker }}": later("The speaker"),
    "{{ text }}": later("The utterance"),
}
_CLAUSES_FIELD = {"{{ clauses }}": later("The utterance's numbered clauses")}
_LABEL_FIELDS = {
    "{{ label.name }}": later("The label's name"),
    "{{ label.definition }}": later("The label's definition"),
}
_FIELDS = _TOPIC | {
    "{% for label in labels %}\n- {{ label.key }}: {{ label.definition }}\n{% endfor %}\n": later(
        "All labels asked for, with their definitions"
    ),
    "{{ answer_shape }}": later("The shape of the answer"),
    "{{ empty_answer }}": later("An empty answer"),
}


class TemplatesTab(QWidget):
    edited = Signal(str, str, str)
    """With the language, the part and its new source."""
    part_chosen = Signal(str)

    def __init__(self, titles: Mapping[str, str]) -> None:
        """Build the tab. `titles` holds a template for `tr` by part, in the order to offer them."""
        super().__init__()
        self._titles = titles
        self._templates: dict[str, dict[str, str]] = {}
        self._has_clauses = False
        self.part = combo(tr("Template"), width=16)
        self.language = combo(tr("Language of the template"))
        self.source = named(QPlainTextEdit(tabChangesFocus=True), tr("Text of the template"))
        self.fields = QMenu(self)
        self._insert = button(tr("Insert a field") + "  ")
        self._insert.setMenu(self.fields)
        note = tr("Each language has its own templates. Definitions come from the label scheme.")
        choices = row(self.part, self.language, self._insert)
        choices.setStretch(0, 1)
        self.setLayout(column(choices, self.source, label(note, "muted", wrap=True)))
        self.setContentsMargins(0, 8, 0, 0)
        self.part.currentIndexChanged.connect(self._choose_part)
        self.language.currentIndexChanged.connect(self._show_source)
        self.source.textChanged.connect(self._edit)

    def show_templates(
        self, templates: Mapping[str, Mapping[str, str]], editable: bool, has_clauses: bool
    ) -> None:
        self._templates = {language: dict(parts) for language, parts in templates.items()}
        self._has_clauses = has_clauses
        parts = next(iter(templates.values()))
        fill_combo(self.language, [(tr(LANGUAGES[code]), code) for code in templates])
        fill_combo(
            self.part, [(tr(title), key) for key, title in self._titles.items() if key in parts]
        )
        self.source.setReadOnly(not editable)
        self._insert.setEnabled(editable)
        self._show_source()

    def choose_language(self, language: str | None) -> None:
        if (at := self.language.findData(language)) >= 0:
            self.language.setCurrentIndex(at)

    def _choose_part(self) -> None:
        self._show_source()
        self.part_chosen.emit(self.part.currentData())

    def _show_source(self) -> None:
        part = self.part.currentData()
        with QSignalBlocker(self.source):
            self.source.setPlainText(self._templates[self.language.currentData()][part])
        self.fields.clear()
        for field, meaning in self._fields_of(part).items():
            self.fields.addAction(tr(meaning), partial(self._put, field))

    def _fields_of(self, part: str) -> dict[str, str]:
        if part == _TURN:
            return _TURN_FIELDS | (_CLAUSES_FIELD if self._has_clauses else {})
        return _FIELDS | (_LABEL_FIELDS if part in ("container", "label") else {})

    def _put(self, field: str) -> None:
        self.source.insertPlainText(field)
        self.source.setFocus()

    def _edit(self) -> None:
        language, part = self.language.currentData(), self.part.currentData()
        self._templates[language][part] = self.source.toPlainText()
        self.edited.emit(language, part, self._templates[language][part])
