"""Asks which utterances of a debate should become examples."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QWidget

from base.i18n import tr
from widgets.common.controls import combo, label
from widgets.common.dialogs import Dialog
from widgets.strategies.examples_tab import ExampleRow, ExampleTable


class ExamplePicker(Dialog):
    def __init__(
        self,
        parent: QWidget,
        debates: Iterable[tuple[str, int]],
        rows_of: Callable[[int], Sequence[ExampleRow]],
    ) -> None:
        super().__init__(parent, tr("Choose examples"))
        self._rows_of = rows_of
        self._rows: Sequence[ExampleRow] = ()
        self.debate = combo(tr("Debate"), debates, width=20)
        self.table = ExampleTable(tr("Annotated utterances"))
        self._note = label(role="muted", wrap=True)
        self.lay_out(self.debate, self.table, self._note, action=tr("Add"))
        self.debate.currentIndexChanged.connect(self._show_debate)
        self.table.selectionModel().selectionChanged.connect(self._enable)
        self.table.opened.connect(self.accept)
        self._show_debate()
        self.resize(900, 540)

    def picks(self) -> list[tuple[int, int]]:
        """Debate ids with utterance numbers."""
        return [(self.debate.currentData(), self._rows[at].number) for at in self.table.chosen()]

    def _show_debate(self) -> None:
        self._rows = self._rows_of(self.debate.currentData())
        self.table.clearSelection()
        self.table.show_examples(self._rows)
        self._note.setText(
            tr("Hold Ctrl to choose several. One with no spans teaches the model to find nothing.")
            if self._rows
            else tr("No utterance of this debate is annotated. Choose another debate.")
        )
        self._enable()

    def _enable(self) -> None:
        self.main_button.setEnabled(bool(self.table.chosen()))
