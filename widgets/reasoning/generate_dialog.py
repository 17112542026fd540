"""Asks how the questions should be generated."""

from PySide6.QtWidgets import QCheckBox, QFormLayout, QSpinBox, QWidget

from argumentation.reasoning.generate import LARGEST_CAP, LARGEST_SEED, Recipe
from base.i18n import tr
from widgets.common.controls import label, named
from widgets.common.dialogs import Dialog


class GenerateDialog(Dialog):
    def __init__(self, parent: QWidget, recipe: Recipe) -> None:
        super().__init__(parent, tr("Generate questions"))
        self.seed = named(QSpinBox(maximum=LARGEST_SEED), tr("Seed"))
        self.seed.setValue(recipe.seed)
        self.cap = named(QSpinBox(minimum=1, maximum=LARGEST_CAP), tr("Cap"))
        self.cap.setValue(recipe.cap)
        self.linked = QCheckBox(tr("Let linked premises be steps of serial chains"))
        self.linked.setChecked(recipe.linked_in_chains)
        form = QFormLayout()
        form.addRow(tr("Seed"), self.seed)
        form.addRow(tr("Most questions per task and document"), self.cap)
        advice = tr(
            "Questions are made from the support links in the reference gold. The same gold and "
            "seed always give the same questions. Runs stay with the set that they answered."
        )
        paper = tr("Tick this for the counts of the ART paper's Table 1.")
        self.lay_out(
            label(advice, wrap=True),
            form,
            self.linked,
            label(paper, "muted", wrap=True),
            action=tr("Generate"),
        )
        self.setMinimumWidth(520)

    def recipe(self) -> Recipe:
        return Recipe(self.seed.value(), self.linked.isChecked(), self.cap.value())
