"""Asks for a name, and asks again where it is refused."""

from PySide6.QtWidgets import QWidget

from base.i18n import tr
from widgets.common.controls import label, line_edit
from widgets.gold.form import FormDialog


class NameDialog(FormDialog):
    def __init__(self, parent: QWidget, title: str, question: str, name: str = "") -> None:
        super().__init__(parent, title)
        self.field = line_edit(question)
        self.field.setText(name)
        self.field.selectAll()
        self.field.setMinimumWidth(380)
        self.lay_out(label(question), self.field, action=tr("OK"))

    @property
    def name(self) -> str:
        return " ".join(self.field.text().split())
