"""Lists the gold layers, one per annotator, and offers what can be done with them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtWidgets import QWidget

from base.i18n import tr
from widgets.common.controls import STRETCH, button, column, label, row
from widgets.common.dialogs import Dialog
from widgets.common.table import Column, Value
from widgets.gold.fields import choice_table


class LayerRow(NamedTuple):
    name: str
    debates: int
    is_reference: bool
    is_edited: bool


class LayersDialog(Dialog):
    new_wanted = Signal()
    import_wanted = Signal()
    edit_wanted = Signal(str)
    rename_wanted = Signal(str)
    reference_wanted = Signal(str)
    delete_wanted = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Gold layers"))
        self._layers: Sequence[LayerRow] = ()
        self.table = choice_table(tr("Gold layers"))
        self._edit = button(tr("Edit this layer"), self._about_chosen(self.edit_wanted))
        self._promote = button(
            tr("Make it the reference…"), self._about_chosen(self.reference_wanted)
        )
        self._delete = button(tr("Delete…"), self._about_chosen(self.delete_wanted))
        rename = button(tr("Rename…"), self._about_chosen(self.rename_wanted))
        advice = tr(
            "Each annotator has a layer. Runs are scored against the reference, and so is every "
            "other layer: its score is the agreement between the two annotators."
        )
        actions = column(self._edit, rename, self._promote, self._delete, STRETCH)
        extra = (
            button(tr("New layer…"), self.new_wanted.emit),
            button(tr("Import a layer…"), self.import_wanted.emit),
        )
        self.lay_out(label(advice, wrap=True), row(self.table, actions), extra=extra)
        self.table.row_changed.connect(self._enable)
        self.resize(740, 360)

    def show_layers(self, layers: Sequence[LayerRow]) -> None:
        chosen = self.table.current_row()
        self._layers = layers
        columns = (
            Column(tr("Layer"), stretch=True),
            Column(tr("Debates"), numeric=True),
            Column(tr("Reference")),
            Column(tr("Edits go here")),
        )
        rows = [
            (Value(name, bold=reference), str(debates), "✓" * reference, "✓" * edited)
            for name, debates, reference, edited in layers
        ]
        self.table.show_rows(columns, rows)
        at = min(chosen or 0, len(layers) - 1)
        self.table.selectRow(at)
        self._enable(at)

    def _about_chosen(self, signal: SignalInstance) -> Callable[[], None]:
        return lambda: signal.emit(self._layers[self.table.current_row() or 0].name)

    def _enable(self, at: int) -> None:
        layer = self._layers[at]
        self._edit.setEnabled(not layer.is_edited)
        self._promote.setEnabled(not layer.is_reference)
        self._delete.setEnabled(not layer.is_reference)
