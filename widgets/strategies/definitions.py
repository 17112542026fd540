"""Edits the definitions of the previewed debate's labels, which every strategy's prompts hold."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QPlainTextEdit, QScrollArea, QWidget

from app.gold.definitions import define_labels
from base.i18n import tr
from widgets.common.controls import STRETCH, column, combo, label, named, panel, row
from widgets.shell.session import Session
from widgets.strategies.templates_tab import LANGUAGES


class DefinitionsTab(QWidget):
    """A definition is stored when its field is left, since each change enters the history."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: tuple[int, str] | None = None
        """The debate and the language of the fields."""
        self.fields: dict[str, QPlainTextEdit] = {}
        languages = [(tr(title), code) for code, title in LANGUAGES.items()]
        self.language = combo(tr("Language of the definitions"), languages)
        self._scheme = label(role="heading")
        self._area = named(QScrollArea(widgetResizable=True), tr("Definitions"))
        self._area.setFrameShape(QScrollArea.Shape.NoFrame)
        note = tr(
            "Definitions belong to the label scheme, so they change for every strategy, in all "
            "debates of this corpus that have it. They are saved as you leave a field, and Undo "
            "in the main window takes them back. Earlier runs keep theirs."
        )
        top = row(self._scheme, STRETCH, self.language)
        self.setLayout(column(top, self._area, label(note, "muted", wrap=True)))
        self.setContentsMargins(0, 8, 0, 0)
        self.language.activated.connect(self._choose_language)

    def show_debate(self, debate_id: int, language: str) -> None:
        if self._shown == (debate_id, language):
            return
        self.save()
        self._shown = (debate_id, language)
        self.language.setCurrentIndex(self.language.findData(language))
        scheme = self._session.workspace.debate(debate_id).scheme
        self._scheme.setText(scheme.name)
        self.fields, layout = {}, column(gap=4)
        for each in scheme.labels:
            field = self.fields[each.name] = named(
                QPlainTextEdit(tabChangesFocus=True), each.title()
            )
            field.setPlainText(each.definitions.get(language, ""))
            field.setPlaceholderText(each.definition(language))
            field.setFixedHeight(4 * field.fontMetrics().lineSpacing() + 16)
            field.installEventFilter(self)
            layout.addWidget(label(each.title(), "muted"))
            layout.addWidget(field)
        layout.addStretch()
        self._area.setWidget(panel(layout))

    def save(self) -> None:
        edited = {
            name: field for name, field in self.fields.items() if field.document().isModified()
        }
        if self._shown and edited:
            texts = {name: field.toPlainText() for name, field in edited.items()}
            for field in edited.values():
                field.document().setModified(False)
            define = partial(define_labels, self._session.workspace, *self._shown, texts)
            self._session.perform(define)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusOut:
            self.save()
        return False

    def _choose_language(self) -> None:
        if self._shown:
            self.show_debate(self._shown[0], self.language.currentData())
