"""How many questions each corpus gives for each task."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from app.reasoning.captions import borrowed_note
from app.reasoning.library import Contents
from app.reasoning.results import Group, groups
from argumentation.i18n import tr
from argumentation.reasoning.tasks import TASKS
from widgets.controls import card, column, label
from widgets.table import Cells, Column, Table, Value

_BEFORE_CORPORA = 3


class CountsTab(QWidget):
    questions_requested = Signal(str, object)
    """With a group's key, and a corpus or None."""

    def __init__(self) -> None:
        super().__init__()
        self.table = Table(tr("Questions per task and corpus"), by_cell=True)
        self.table.opened.connect(self._open)
        self._note = label(role="muted", wrap=True)
        self._corpora: list[str] = []
        self.setLayout(column(card(self.table, self._note)))

    def show_contents(self, contents: Contents) -> None:
        self._corpora = contents.corpora
        columns = [
            *(Column(title) for title in (tr("Task"), tr("Structure"), tr("What is missing"))),
            *(Column(title, numeric=True) for title in (*self._corpora, tr("All corpora"))),
        ]
        rows = [self._row(contents, group) for group in groups()]
        borrowed = [contents.borrowed[corpus] for corpus in self._corpora]
        counts = (Value(str(n), "muted") for n in (*borrowed, sum(borrowed)))
        rows.insert(
            1, [Value(tr("Borrowed options"), "muted", tip=borrowed_note()), "", "", *counts]
        )
        self.table.show_rows(columns, rows)
        legend = tr("→ is support, + joins linked premises, and X and Y are hidden.")
        self._note.setText(f"{legend} {borrowed_note()}")

    def _row(self, contents: Contents, group: Group) -> Cells:
        counts = [sum(contents.counts[own, task] for task in group.tasks) for own in self._corpora]
        figures = [
            Value(str(n), bold=not group.is_task) if n else Value("–", "muted")
            for n in (*counts, sum(counts))
        ]
        if task := TASKS.get(group.key):
            return [f"    {task.name}", task.shape, Value(task.title, "muted"), *figures]
        return [Value(group.title, bold=True), "", "", *figures]

    def _open(self, row: int, at: int) -> None:
        if at >= _BEFORE_CORPORA and row != 1:
            corpus = [*self._corpora, None][at - _BEFORE_CORPORA]
            self.questions_requested.emit(groups()[max(row - 1, 0)].key, corpus)
