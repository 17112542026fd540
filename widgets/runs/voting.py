"""Asks which runs vote, and how many of them a span needs."""

from collections.abc import Sequence

from PySide6.QtWidgets import QSpinBox

from app.runs.voting import add_vote, majority, may_vote, suggested_name
from argumentation.prediction import Run
from base.errors import TribunaError
from base.i18n import decimal, tr
from widgets.common.checklist import Checklist
from widgets.common.controls import STRETCH, label, line_edit, named, row, with_role
from widgets.common.dialogs import Dialog
from widgets.shell.failures import show_failure
from widgets.shell.main_window import MainWindow


class VoteDialog(Dialog):
    def __init__(self, window: MainWindow, selected: Sequence[Run]) -> None:
        """Tick the selected runs; for a single one, also its repeats."""
        super().__init__(window, tr("Vote"))
        self._session = session = window.session
        self._runs = {run.id: run for run in session.all_runs() if may_vote(run)}
        ticked = {run.id for run in selected}
        if len(selected) == 1 and selected[0].series:
            ticked = {run.id for run in self._runs.values() if run.series == selected[0].series}
        self.voters = Checklist(tr("Runs"))
        self.voters.fill([(run.name, run.id) for run in self._runs.values()], ticked)
        self.at_least = named(QSpinBox(minimum=1), tr("Runs that must propose a span"))
        self.name = line_edit(tr("Name of the new run"))
        self.name.setText(suggested_name(session.workspace))
        self._status = label(wrap=True)
        about = tr(
            "A new run keeps the spans that several runs agree on, in the wording most like the "
            "others. Quotes agree above a similarity of {threshold}. No model is asked, and the "
            "gold is not looked at.",
            threshold=decimal(float(session.rule.threshold)),
        )
        needed = row(label(self.at_least.accessibleName()), self.at_least, STRETCH)
        naming = row(label(self.name.accessibleName()), self.name)
        parts = (label(about, wrap=True), self.voters, needed, naming, self._status)
        self.lay_out(*parts, action=tr("Make the run"))
        self.resize(560, 460)
        self.voters.ticks_changed.connect(self._count)
        self._count()

    def accept(self) -> None:
        voters = [self._runs[run_id] for run_id in self.voters.ticked()]
        session, choices = self._session, (self.name.text(), self.at_least.value())
        threshold = session.rule.threshold
        self.setEnabled(False)
        session.write(
            lambda progress: add_vote(session.workspace, voters, *choices, threshold, progress),
            lambda _: Dialog.accept(self),
            self._refused,
            tr("Vote"),
        )

    def reject(self) -> None:
        if self.isEnabled():
            super().reject()

    def _count(self) -> None:
        voters = len(self.voters.ticked())
        self.at_least.setMaximum(max(voters, 1))
        self.at_least.setValue(majority(voters))
        self.main_button.setEnabled(voters > 1)
        with_role(self._status, "muted").setText("" if voters > 1 else tr("Tick two runs or more."))

    def _refused(self, error: Exception) -> None:
        self.setEnabled(True)
        with_role(self._status, "error").setText(str(error))
        if not isinstance(error, TribunaError):
            show_failure(self, error)
