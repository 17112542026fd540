"""The bar above every page: the page tabs, the scoring rule and the main actions."""

from dataclasses import replace
from fractions import Fraction

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QFrame, QSlider, QTabBar

from base.i18n import decimal, tr
from metrics.counts import Counting, Rule
from widgets.common.controls import STRETCH, button, combo, label, named, row, tooltip


class TopBar(QFrame):
    rule_changed = Signal(object)
    action_clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("topBar")
        self._rule = Rule()
        self.pages = named(QTabBar(), tr("Views"))
        self.pages.setObjectName("pages")
        self.pages.setExpanding(False)
        self.threshold = named(QSlider(Qt.Orientation.Horizontal), tr("Match threshold"))
        self.threshold.setRange(0, 100)
        self.threshold.setPageStep(5)
        self.threshold.setFixedWidth(100)
        self.threshold.setToolTip(tooltip(tr("A quote matches if its similarity is above this.")))
        self._shown_threshold = label()
        self.counting = combo(
            tr("Counting rule"),
            [(tr("Strict"), Counting.STRICT.value), (tr("Lenient"), Counting.LENIENT.value)],
        )
        advice = tr(
            "Strict: a pair under the threshold is a false positive and a false negative.\n"
            "Lenient: it is a false positive only."
        )
        self.counting.setToolTip(tooltip(advice))
        self.threshold.valueChanged.connect(self._chosen)
        self.counting.currentIndexChanged.connect(self._chosen)
        self.scope = row()
        """Holds the control that chooses the set of debates."""
        layout = row(
            self.pages,
            STRETCH,
            self.scope,
            label(tr("Match above"), "muted"),
            self.threshold,
            self._shown_threshold,
            self.counting,
            button(tr("Open…"), lambda: self.action_clicked.emit("open")),
            button(tr("Export…"), lambda: self.action_clicked.emit("export")),
            button(tr("Run model…"), lambda: self.action_clicked.emit("run-model"), "primary"),
            gap=6,
        )
        layout.setContentsMargins(6, 0, 10, 0)
        self.setLayout(layout)

    def show_rule(self, rule: Rule) -> None:
        self._rule = rule
        with QSignalBlocker(self.threshold), QSignalBlocker(self.counting):
            self.threshold.setValue(round(rule.threshold * 100))
            self.counting.setCurrentIndex(self.counting.findData(rule.counting.value))
        self._shown_threshold.setText(decimal(float(rule.threshold)))

    def _chosen(self) -> None:
        threshold = Fraction(self.threshold.value(), 100)
        counting = Counting(self.counting.currentData())
        self.rule_changed.emit(replace(self._rule, threshold=threshold, counting=counting))
