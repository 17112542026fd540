"""Asks for the size, the seed and the name of a random sample of the list."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from app.errors.drawing import describe_draw, draw_sample, size_limits, strata_of
from app.errors.samples import free_sample_name
from app.errors.selecting import QueryResult
from argumentation.sampling import Sample
from base.i18n import tr
from base.progress import Progress
from widgets.common.controls import label, line_edit, named
from widgets.common.dialogs import Dialog

_USUAL_SIZE = 100


class SampleDialog(Dialog):
    def __init__(self, parent: QWidget, result: QueryResult) -> None:
        super().__init__(parent, tr("Draw a sample"))
        self._result, self._strata = result, strata_of(result)
        self.name = line_edit(tr("Name"))
        self.name.setText(free_sample_name(result.index.workspace))
        self.pairs = named(QSpinBox(), tr("Pairs"))
        self.pairs.setRange(*size_limits(self._strata))
        self.pairs.setValue(_USUAL_SIZE)
        self.seed = named(QSpinBox(maximum=999_999, value=1), tr("Seed"))
        self._about = label(role="notice", wrap=True)
        form = QFormLayout()
        for field in (self.name, self.pairs, self.seed):
            form.addRow(field.accessibleName(), field)
        advice = tr(
            "Every run and label gets its share of the sample. The project keeps it, and the same "
            "list, size and seed always give the same pairs."
        )
        self.lay_out(label(advice, wrap=True), form, self._about, action=tr("Draw"))
        self.setMinimumWidth(480)
        self.pairs.valueChanged.connect(self._describe)
        self.name.textChanged.connect(self._describe)
        self._describe()

    def drawing(self) -> Callable[[Progress], Sample]:
        """Return the action that draws and stores the sample as it is set up."""
        return partial(
            draw_sample, self._result, self.name.text(), self.pairs.value(), self.seed.value()
        )

    def _describe(self) -> None:
        self._about.setText(describe_draw(self._result, self._strata, self.pairs.value()))
        self.main_button.setEnabled(bool(self._strata and self.name.text().strip()))
