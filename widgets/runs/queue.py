"""Starts, queues and stops the window's runs, of any kind.

    run_queue(window).launch(lambda progress: plans)

checks the models, asks for consent, stores the runs and does them, while the views follow.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from app.runs.consent import Consent, Outgoing, agreed_to, outgoing_of
from app.runs.execution import Watch, execute_run
from app.runs.managing import mark_stopped, widen_context
from app.runs.plans import Plan, choice_of, plan_resume, store_plans
from app.runs.summary import Standing, Summaries, Summary
from argumentation.prediction import Run
from base.changes import Change
from base.errors import Stopped, TribunaError
from base.i18n import tr, tr_count
from base.progress import Progress
from widgets.common.dialogs import show_error
from widgets.runs.consent import user_agrees
from widgets.shell.failures import show_failure
from widgets.shell.main_window import MainWindow
from widgets.shell.tasks import Task


@dataclass(eq=False)
class _Entry:
    run: Run
    consent: Consent
    only_failed: bool
    task: Task | None = None
    stops_alone: bool = False

    @property
    def lane(self) -> tuple[str, str]:
        """Runs at one server take turns; runs at different servers go side by side."""
        return self.run.provider, choice_of(self.run).address


class RunQueue(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._workspace = window.session.workspace
        self._entries: list[_Entry] = []
        self._told: set[str] = set()
        self._session.changed.connect(self._retitle)

    def launch(
        self,
        plan: Callable[[Progress], Sequence[Plan]],
        on_stored: Callable[[list[Run]], object] | None = None,
        on_error: Callable[[Exception], object] | None = None,
        parent: QWidget | None = None,
    ) -> Task:
        """`plan` runs in the background. Refused consent reaches `on_error` as Stopped."""

        def check(progress: Progress) -> tuple[Sequence[Plan], list[Outgoing]]:
            plans = plan(progress)
            return plans, outgoing_of(self._workspace, plans, progress)

        def checked(found: tuple[Sequence[Plan], list[Outgoing]]) -> None:
            try:
                runs = self._accept(parent or self._window, *found)
            except TribunaError as error:
                (on_error or self._show)(error)
            else:
                if on_stored:
                    on_stored(runs)

        return self._session.tasks.start(tr("Checking the models"), check, checked, on_error)

    def resume(self, runs: Sequence[Run], only_failed: bool = False) -> Task:
        def plan(run: Run) -> Plan:
            return plan_resume(self._workspace, widen_context(self._workspace, run), only_failed)

        return self.launch(lambda _: [plan(run) for run in runs])

    def holds(self, run: Run) -> bool:
        """Whether it is going or waiting in this window."""
        return any(entry.run.id == run.id for entry in self._entries)

    def task_of(self, run: Run) -> Task | None:
        return next((e.task for e in self._entries if e.run.id == run.id and e.task), None)

    def stop(self, runs: Sequence[Run]) -> None:
        """These alone; the rest of the queue goes on."""
        wanted = {run.id for run in runs}
        self._stop([entry for entry in self._entries if entry.run.id in wanted])

    def stop_all(self) -> None:
        self._stop(list(self._entries))

    def _accept(
        self, parent: QWidget, plans: Sequence[Plan], outgoing: list[Outgoing]
    ) -> list[Run]:
        if not user_agrees(parent, outgoing):
            raise Stopped
        runs = store_plans(self._workspace, plans)
        consent = agreed_to({own.host for own in outgoing})
        # One that is going may be queued once more, as it may have been given more utterances.
        waiting = {entry.run.id for entry in self._entries if not entry.task}
        self._entries += [
            _Entry(run, consent, plan.only_failed)
            for plan, run in zip(plans, runs, strict=True)
            if run.id not in waiting
        ]
        self._told.clear()
        self._advance()
        return runs

    def _stop(self, entries: Sequence[_Entry]) -> None:
        for entry in entries:
            if entry.task:
                entry.stops_alone = True
                entry.task.stop()
            else:
                self._entries.remove(entry)
        mark_stopped(self._workspace, [entry.run for entry in entries if not entry.task])
        self._advance()

    def _advance(self) -> None:
        for entry in self._entries:
            if not any(own.task and own.lane == entry.lane for own in self._entries):
                entry.task = self._start(entry)
        self._session.announce(Change.RUNS | Change.RESULTS)

    def _start(self, entry: _Entry) -> Task:
        session, workspace = self._session, self._workspace

        def work(progress: Progress) -> Summary:
            watch = Watch(
                progress,
                entry.consent,
                on_started=lambda: session.post(Change.RUNS),
                on_saved=lambda: session.post(Change.RESULTS),
            )
            run = execute_run(workspace, entry.run, watch, entry.only_failed)
            return Summaries(workspace).of(run)

        def end(outcome: Summary | Exception) -> None:
            self._end(entry, outcome)

        return session.tasks.start(self._title(entry.run), work, end, end)

    def _end(self, entry: _Entry, outcome: Summary | Exception) -> None:
        self._entries.remove(entry)
        # The status bar's Stop means the whole line of runs, or the next would start at once.
        whole_lane = entry.task and entry.task.progress.stopped and not entry.stops_alone
        self._stop([own for own in self._entries if whole_lane and own.lane == entry.lane])
        if isinstance(outcome, Summary):
            self._report(outcome)
        else:
            self._show(outcome)

    def _report(self, summary: Summary) -> None:
        title, cause = self._title(summary.run), summary.run.message
        standing = f"{title}: {tr(summary.standing.value)}."
        self._session.said.emit(" ".join([standing, summary.coverage(), *summary.troubles()]))
        if summary.standing is Standing.FAILURES:
            cause = " ".join([summary.troubles()[0], *summary.usage.errors[:1]])
        # A queue that meets one cause again and again says so once.
        if cause and cause not in self._told:
            self._told.add(cause)
            hidden = tr("Turn blind mode off to see the cause.")
            advice = tr("The answers so far are kept. Go on from the Runs view.")
            parts = (standing, hidden if self._session.blind else cause, advice)
            show_error(self._window, "\n\n".join(parts))

    def _show(self, error: Exception) -> None:
        if not isinstance(error, Stopped):
            show_failure(self._window, error)

    def _title(self, run: Run) -> str:
        return self._session.run_titles().get(run.id, run.name)

    def _retitle(self, change: Change) -> None:
        """Follows renaming, blind mode and the length of the queue."""
        for entry in self._entries if Change.RUNS in change else ():
            if entry.task:
                title = self._title(entry.run)
                if behind := sum(own.lane == entry.lane for own in self._entries) - 1:
                    title = tr_count(
                        "{run}, then {n} more run", "{run}, then {n} more runs", behind, run=title
                    )
                entry.task.title = title


def run_queue(window: MainWindow) -> RunQueue:
    return window.findChild(RunQueue) or RunQueue(window)
