"""Asks before any text leaves this computer."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from app.runs.consent import Consent, Outgoing, describe
from app.runs.endpoints import is_trusted
from base.errors import Stopped, TribunaError
from base.i18n import tr
from base.progress import Progress
from widgets.common.dialogs import confirm
from widgets.shell.failures import show_failure
from widgets.shell.session import Session
from widgets.shell.tasks import Task

T = TypeVar("T")


def user_agrees(parent: QWidget, outgoing: Sequence[Outgoing]) -> bool:
    """Ask whether the text may leave; no question is put where none would."""
    if not outgoing:
        return True
    parts = [tr("This sends the text of your debates out of this computer."), *describe(outgoing)]
    if any(sending.destination.model.cloud_host for sending in outgoing):
        parts.append(tr("Ollama does not run a cloud model here: it passes the text on."))
    if not all(is_trusted(sending.destination.endpoint) for sending in outgoing):
        parts.append(tr("That address came with the project; it is not one of your Settings."))
    parts.append(tr("The service may charge for it, and may keep what it receives."))
    return confirm(parent, "\n\n".join(parts), tr("Send"))


class _NotAskedError(TribunaError):
    def __init__(self, outgoing: Outgoing) -> None:
        super().__init__(outgoing.host)
        self.outgoing = outgoing


class ConsentingTask:
    """Background work that asks a model and is no stored run, such as trying a strategy.

    `work(progress, consent)` calls `consent` before it sends any text. If the text would leave the
    computer, the user is asked and the work starts again. A refusal reaches `on_error` as Stopped.
    """

    def __init__(
        self,
        session: Session,
        parent: QWidget,
        title: str,
        work: Callable[[Progress, Consent], T],
        on_done: Callable[[T], object],
        on_error: Callable[[Exception], object] | None = None,
    ) -> None:
        self._parent, self._on_error = parent, on_error
        self._hosts: set[str] = set()
        self._start: Callable[[], Task] = lambda: session.tasks.start(
            title, lambda progress: work(progress, self._consent), on_done, self._failed
        )
        self.task = self._start()

    def stop(self) -> None:
        self.task.stop()

    def abandon(self) -> None:
        self.task.abandon()

    def _consent(self, outgoing: Outgoing) -> None:
        if outgoing.host not in self._hosts:
            raise _NotAskedError(outgoing)

    def _failed(self, error: Exception) -> None:
        if isinstance(error, _NotAskedError):
            if user_agrees(self._parent, [error.outgoing]):
                self._hosts.add(error.outgoing.host)
                self.task = self._start()
                return
            error = Stopped()
        if self._on_error:
            self._on_error(error)
        elif not isinstance(error, Stopped):
            show_failure(self._parent, error)
