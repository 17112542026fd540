"""What the dialogs that start runs share: checking the models, and showing a refusal."""

from collections.abc import Callable, Sequence

from app.runs.plans import Plan
from argumentation.prediction import Run
from base.errors import Stopped, TribunaError
from base.i18n import tr
from base.progress import Progress
from widgets.common.controls import label, with_role
from widgets.common.dialogs import Dialog
from widgets.runs.queue import run_queue
from widgets.shell.failures import show_failure
from widgets.shell.main_window import MainWindow
from widgets.shell.tasks import Task

Planner = Callable[[Progress], Sequence[Plan]]


class LaunchDialog(Dialog):
    """It stays open until the runs are stored, so a refusal costs none of the user's choices."""

    def __init__(self, window: MainWindow, title: str) -> None:
        super().__init__(window, title)
        self._window = window
        self._checking: Task | None = None
        self.status = label(wrap=True)

    def planner(self) -> Planner:
        """Read the choices now. What is returned runs in the background."""
        raise NotImplementedError

    def describe_choices(self) -> None:
        """Say what is missing, or how much would be run."""
        raise NotImplementedError

    def started(self, runs: list[Run]) -> None:
        """React to the runs' being stored, before the dialog closes."""
        raise NotImplementedError

    def choices_changed(self) -> None:
        if not self._checking:
            self.describe_choices()

    def say(self, text: str, role: str = "muted", ready: bool = False) -> None:
        with_role(self.status, role).setText(text)
        self.main_button.setEnabled(ready)

    def accept(self) -> None:
        queue = run_queue(self._window)
        self._checking = queue.launch(self.planner(), self._stored, self._refused, self)
        self.say(tr("Checking the models…"))

    def reject(self) -> None:
        if self._checking:
            self._checking.abandon()
        super().reject()

    def _stored(self, runs: list[Run]) -> None:
        self.started(runs)
        super().accept()

    def _refused(self, error: Exception) -> None:
        self._checking = None
        self.describe_choices()
        if not isinstance(error, TribunaError):
            show_failure(self, error)
        elif not isinstance(error, Stopped):
            with_role(self.status, "error").setText(str(error))
