"""The choices above the map: which level, how much of the debate, and whether loose boxes."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QTabBar, QWidget

from argumentation.debate import Debate, Level
from argumentation.relations import components
from base.i18n import tr
from widgets.common.controls import combo, fill_combo, named, row
from widgets.common.graph import Graph
from widgets.map.graphs import component_graph, timeline_graph, turn_title

_WHOLE = "whole"


class MapBar(QWidget):
    changed = Signal()
    """Only by the user."""

    def __init__(self) -> None:
        super().__init__()
        self.levels = named(QTabBar(), tr("What the map shows"))
        self.levels.addTab(tr("Components"))
        self.levels.addTab(tr("Timeline"))
        self.levels.setUsesScrollButtons(False)
        self.scope = combo(tr("Part of the debate"), width=18)
        self.unlinked = QCheckBox(tr("Show unlinked"))
        self.unlinked.setChecked(True)
        self.setLayout(row(self.levels, self.scope, self.unlinked))
        self.levels.currentChanged.connect(self._changed)
        self.scope.currentIndexChanged.connect(self._changed)
        self.unlinked.toggled.connect(self._changed)

    @property
    def level(self) -> Level:
        return Level.MACRO if self.levels.currentIndex() else Level.MICRO

    @property
    def utterance(self) -> int | None:
        """Return the utterance whose components are shown; None for all."""
        chosen = self.scope.currentData()
        return chosen if self.level is Level.MICRO and isinstance(chosen, int) else None

    def offer(self, debate: Debate) -> None:
        numbers = dict.fromkeys(s.utterance for s in components(debate) if s.utterance is not None)
        turns = [(turn_title(debate.utterance(number)), number) for number in numbers]
        fill_combo(self.scope, [(tr("Whole debate"), _WHOLE), *turns])

    def choose(self, level: Level, utterance: int | None) -> None:
        with QSignalBlocker(self):
            self.levels.setCurrentIndex(int(level is Level.MACRO))
            self.scope.setCurrentIndex(max(self.scope.findData(utterance), 0))

    def show_all(self) -> None:
        with QSignalBlocker(self):
            self.unlinked.setChecked(True)

    def graph_of(self, debate: Debate) -> Graph:
        if self.level is Level.MACRO:
            return timeline_graph(debate, self.unlinked.isChecked())
        return component_graph(debate, self.utterance, self.unlinked.isChecked())

    def _changed(self) -> None:
        self.scope.setEnabled(self.level is Level.MICRO)
        self.changed.emit()
