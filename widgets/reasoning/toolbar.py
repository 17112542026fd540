"""The bar above the Reasoning view: its tabs, what it shows, and its actions."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QTabBar, QWidget

from app.reasoning.bank import set_title
from app.reasoning.board import AnswerBoard, Narrowing
from argumentation.debate import corpus_title
from argumentation.prediction import Run
from argumentation.reasoning.sets import QuestionSet
from base.i18n import tr
from widgets.common.controls import STRETCH, button, combo, fill_combo, menu_text, named, row


class Toolbar(QWidget):
    changed = Signal()
    """A filter did."""

    def __init__(self, trigger: Callable[[str], object]) -> None:
        super().__init__()
        self.tabs = named(QTabBar(expanding=False), tr("Parts of the Reasoning view"))
        for title in (tr("Results"), tr("Questions"), tr("Counts")):
            self.tabs.addTab(title)
        self.sets = combo(tr("Question set"), width=16)
        self.corpus = combo(tr("Corpus"), width=12)
        self.common = QAction(tr("Only questions that every run answered"), self, checkable=True)
        self.unborrowed = QAction(
            tr("Only questions without borrowed options"), self, checkable=True
        )
        self.runs: dict[int, QAction] = {}
        self._menu = QMenu(self)
        self._menu.addActions([self.common, self.unborrowed])
        self._menu.addSeparator()
        self.filter = button(tr("Filter"))
        self.filter.setMenu(self._menu)
        self.corpus.currentIndexChanged.connect(self.changed)
        for action in (self.common, self.unborrowed):
            action.toggled.connect(self.changed)
        actions = (
            button(tr("Generate…"), lambda: trigger("questions")),
            button(tr("Export questions…"), lambda: trigger("export-questions")),
            button(tr("Ask models…"), lambda: trigger("ask"), "primary"),
        )
        self.setLayout(
            row(self.tabs, STRETCH, self.sets, self.corpus, self.filter, *actions, gap=6)
        )

    def narrowing(self) -> Narrowing:
        return Narrowing(
            frozenset(run_id for run_id, action in self.runs.items() if not action.isChecked()),
            self.corpus.currentData() or None,
            self.unborrowed.isChecked(),
            self.common.isChecked(),
        )

    def offer(self, sets: Sequence[QuestionSet], board: AnswerBoard) -> None:
        fill_combo(
            self.sets, [(set_title(choice), choice.id) for choice in sets], board.contents.of.id
        )
        corpora = board.contents.corpora
        fill_combo(
            self.corpus,
            [(tr("All corpora"), ""), *((corpus_title(name), name) for name in corpora)],
        )
        self.corpus.setVisible(len(corpora) > 1)
        self._offer_runs(board.runs)
        choice = self.narrowing()
        on = len(choice.hidden_runs) + choice.unborrowed + choice.common
        self.filter.setText(tr("Filter ({n})", n=on) if on else tr("Filter"))

    def _offer_runs(self, runs: Sequence[Run]) -> None:
        for gone in self.runs.keys() - {run.id for run in runs}:
            self._menu.removeAction(self.runs[gone])
            self.runs.pop(gone).deleteLater()
        for run in runs:
            if run.id not in self.runs:
                self.runs[run.id] = action = QAction(self, checkable=True)
                action.setChecked(True)
                action.toggled.connect(self.changed)
                self._menu.addAction(action)
            self.runs[run.id].setText(menu_text(run.name))
