"""Asks for a component's stand-alone wording."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from base.i18n import tr
from widgets.common.controls import button, label, named
from widgets.gold.form import FormDialog


class WordingDialog(FormDialog):
    def __init__(self, parent: QWidget, original: str, wording: str) -> None:
        super().__init__(parent, tr("Stand-alone wording"))
        self.original = " ".join(original.split())
        self.field = named(QPlainTextEdit(), tr("Stand-alone wording"))
        self.field.setPlainText(wording)
        self.field.setTabChangesFocus(True)
        advice = tr(
            "Word it so that it can be understood on its own. The dialogue speaks this wording; "
            "the transcript and the span's extent stay as they are."
        )
        quoted = label(f"“{self.original[:900]}”", "muted", wrap=True)
        reset = button(tr("Use the original"), lambda: self.field.setPlainText(self.original))
        self.lay_out(
            label(advice, wrap=True), quoted, self.field, action=tr("Save"), extra=(reset,)
        )
        self.resize(620, 340)
        self.field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Save on Enter, since a wording has no line breaks."""
        enter = isinstance(event, QKeyEvent) and event.key() in (
            Qt.Key.Key_Return,
            Qt.Key.Key_Enter,
        )
        if enter and event.type() == QEvent.Type.KeyPress:
            self.accept()
            return True
        return False

    @property
    def wording(self) -> str:
        return " ".join(self.field.toPlainText().split())
