"""Lists the examples that a strategy takes from the project's gold."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from base.i18n import tr
from widgets.common.controls import STRETCH, button, column, label, row
from widgets.common.table import Column, Table, Value


class ExampleRow(NamedTuple):
    debate: str
    number: int
    spans: int
    text: str


class ExampleTable(Table):
    def show_examples(self, rows: Sequence[ExampleRow]) -> None:
        columns = (
            Column(tr("Debate")),
            Column(tr("No."), numeric=True),
            Column(tr("Spans"), numeric=True),
            Column(tr("Words"), numeric=True),
            Column(tr("Utterance"), stretch=True),
        )
        self.show_lazily(columns, len(rows), lambda at: _cells(rows[at]))

    def chosen(self) -> list[int]:
        return sorted(index.row() for index in self.selectionModel().selectedRows())


class ExamplesTab(QWidget):
    choose_wanted = Signal()
    draw_wanted = Signal()
    remove_wanted = Signal(object)
    """With the rows."""

    def __init__(self) -> None:
        super().__init__()
        self.shown = QCheckBox(tr("Show the model examples"))
        self.table = ExampleTable(tr("Examples"))
        self._note = label(role="muted", wrap=True)
        self._remove = button(tr("Remove"), lambda: self.remove_wanted.emit(self.table.chosen()))
        self._adders = (
            button(tr("Choose from the gold…"), self.choose_wanted.emit),
            button(tr("Draw at random"), self.draw_wanted.emit),
        )
        self._editable = False
        buttons = row(*self._adders, STRETCH, self._remove)
        self.setLayout(column(self.shown, self._note, self.table, buttons))
        self.setContentsMargins(0, 8, 0, 0)
        self.table.selectionModel().selectionChanged.connect(self._enable)

    def show_examples(self, rows: Sequence[ExampleRow], shown: bool, editable: bool) -> None:
        self._editable = editable
        self.shown.setChecked(shown)
        self.shown.setEnabled(editable)
        self.table.show_examples(rows)
        self.table.setEnabled(shown)
        self._note.setText(_advice(bool(rows)))
        for adder in self._adders:
            adder.setEnabled(editable)
        self._enable()

    def _enable(self) -> None:
        self._remove.setEnabled(self._editable and bool(self.table.chosen()))


def _cells(example: ExampleRow) -> tuple[str, str, str, str, Value]:
    words = example.text.split()
    text = Value(" ".join(words[:60]), tip=example.text[:1500])
    return example.debate, str(example.number), str(example.spans), str(len(words)), text


def _advice(has_examples: bool) -> str:
    if has_examples:
        return tr(
            "An example is never shown for the debate that it comes from. Take them from two "
            "debates or more: a debate that is left with none gets those that come with Tribuna."
        )
    return tr(
        "The examples are those that come with Tribuna, until you take some from your own gold."
    )
