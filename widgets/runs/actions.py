"""What the Runs view does with the selected runs."""

from collections.abc import Callable
from functools import partial

from app.review.trail import Place
from app.runs import managing
from app.runs.summary import Summary
from app.shell.undo import first_step
from argumentation.prediction import Run, RunKind
from base.changes import Change
from base.errors import TribunaError
from base.i18n import tr, tr_count
from base.progress import Progress
from storage.db.replies import first_round_trips
from storage.db.runs import targets_of
from widgets.common.dialogs import ask_text, confirm
from widgets.common.request_view import show_round_trips
from widgets.runs.queue import run_queue
from widgets.shell.failures import show_failure
from widgets.shell.main_window import MainWindow


class RunActions:
    def __init__(self, window: MainWindow, selected: Callable[[], list[Summary]]) -> None:
        self._window, self._session, self._selected = window, window.session, selected
        self._workspace, self._queue = window.session.workspace, run_queue(window)

    def resumable(self) -> list[Summary]:
        return [s for s in self._selected() if s.may_resume and not self._queue.holds(s.run)]

    def resume(self) -> None:
        self._queue.resume([own.run for own in self.resumable()])

    def retry(self) -> None:
        self._queue.resume(
            [own.run for own in self.resumable() if own.usage.failed], only_failed=True
        )

    def stop(self) -> None:
        self._queue.stop(self._runs())

    def rename(self) -> None:
        run = self._runs()[0]
        name = ask_text(self._window, tr("Rename the run"), tr("New name"), run.name)
        if name is None or name.strip() == run.name:
            return
        try:
            self._session.perform(
                partial(
                    first_step,
                    tr("Rename the run"),
                    lambda: managing.rename_run(self._workspace, run, name),
                    lambda: managing.rename_run(self._workspace, run, run.name),
                )
            )
        except TribunaError as error:
            show_failure(self._window, error)

    def delete(self) -> None:
        runs = self._runs()
        question = tr_count(
            "Delete “{name}”, with all its replies and predictions? This cannot be undone.",
            "Delete {n} runs, with all their replies and predictions? This cannot be undone.",
            len(runs),
            name=self._session.run_titles().get(runs[0].id, runs[0].name),
        )
        if confirm(self._window, question, tr("Delete")):
            self._change(
                tr("Deleting"), runs, lambda run, _: managing.delete_run(self._workspace, run)
            )

    def read_again(self) -> None:
        self._change(
            tr("Reading the stored replies"),
            self._runs()[:1],
            lambda run, progress: managing.read_again(self._workspace, run, progress),
        )

    def open(self, *_: object) -> None:
        """In Review, at the present place if the run covers it."""
        for run in self._runs()[:1]:
            targets, here = targets_of(self._workspace.project, run.id), self._session.place
            if run.kind is RunKind.REASONING:
                self._window.show_page("reasoning")
            elif here and targets.get(here.debate_id, ()) is None:
                self._session.go_to(Place(here.debate_id, here.utterance, run.id))
            elif targets:
                debate_id, numbers = next(iter(targets.items()))
                self._session.go_to(Place(debate_id, numbers[0] if numbers else -1, run.id))

    def show_prompts(self) -> None:
        for run in self._runs()[:1]:
            show_round_trips(
                self._window, run.name, first_round_trips(self._workspace.project, run.id)
            )

    def _runs(self) -> list[Run]:
        return [own.run for own in self._selected()]

    def _change(self, title: str, runs: list[Run], do: Callable[[Run, Progress], object]) -> None:
        def work(progress: Progress) -> None:
            for run in progress.track(runs):
                do(run, progress)

        def ended(error: Exception | None) -> None:
            self._session.announce(Change.RUNS | Change.RESULTS | Change.VERDICTS)
            if error and not task.progress.stopped:
                show_failure(self._window, error)

        task = self._session.tasks.start(title, work, ended, ended)
