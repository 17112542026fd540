"""A dialog that stays open, with what was typed, when its action is refused."""

from collections.abc import Callable

from PySide6.QtWidgets import QFormLayout, QWidget

from base.errors import TribunaError
from widgets.common.controls import GAP, Part, label
from widgets.common.dialogs import Dialog


class Declined(Exception):  # noqa: N818
    """The user thought better of it: the dialog stays open, with nothing to report."""


class FormDialog(Dialog):
    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent, title)
        self._submit: Callable[[], object] = lambda: None
        self._problem = label(role="error", wrap=True)
        self._problem.hide()

    def lay_out(self, *parts: Part, action: str = "", extra: tuple[Part, ...] = ()) -> None:
        super().lay_out(*parts, self._problem, action=action, extra=extra)

    def ask_to(self, submit: Callable[[], object]) -> bool:
        """The main button calls `submit`, and closes the dialog unless that raises a fault."""
        self._submit = submit
        return self.ask()

    def show_problem(self, message: str) -> None:
        self._problem.setText(message)
        self._problem.setVisible(bool(message))

    def accept(self) -> None:
        try:
            self._submit()
        except Declined:
            self.show_problem("")
        except TribunaError as error:
            self.show_problem(str(error))
        else:
            super().accept()


def form(*fields: QWidget) -> QFormLayout:
    """Each field is captioned with its accessible name."""
    layout = QFormLayout()
    layout.setSpacing(GAP)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for field in fields:
        layout.addRow(label(field.accessibleName()), field)
    return layout
