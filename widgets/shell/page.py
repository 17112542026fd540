"""A view of the window. It is built when first shown, and refreshed only while it is in sight."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from base.changes import Change
from base.progress import Progress
from widgets.shell.tasks import Task

if TYPE_CHECKING:
    from widgets.common.graph import GraphView
    from widgets.shell.main_window import MainWindow

T = TypeVar("T")


class Page(QWidget):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__()
        self.main = window
        self.session = window.session
        self.workspace = window.session.workspace
        self.takes_over: dict[str, Callable[[], object]] = {}
        """By key, the menu entries of Review that act on this page while it is in sight."""
        self._missed = Change.ALL
        self._computing: dict[str, Task] = {}
        self.session.changed.connect(self._changed)

    def refresh(self, change: Change) -> None:
        """Bring the view up to date with everything that changed since the last call."""
        raise NotImplementedError

    def compute(
        self, work: Callable[[Progress], T], show: Callable[[T], object], slot: str = ""
    ) -> None:
        """Work out something to show, in the background. A newer call in the slot replaces it."""
        if earlier := self._computing.get(slot):
            earlier.abandon()
        self._computing[slot] = self.session.tasks.start("", work, show)

    @property
    def computation(self) -> Task:
        """Return the task of the latest call of `compute` that named no slot."""
        return self._computing[""]

    def zoom_with_menu(self, graph: "GraphView") -> None:
        self.takes_over |= {
            "zoom-in": graph.zoom_in,
            "zoom-out": graph.zoom_out,
            "zoom-reset": graph.fit,
        }

    def catch_up(self) -> None:
        if self._missed:
            change, self._missed = self._missed, Change(0)
            self.refresh(change)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        try:
            self.catch_up()
        except Exception:
            # An error that leaves this handler is lost, or ends the program.
            failure = sys.exc_info()
            QTimer.singleShot(0, self, lambda: sys.excepthook(*failure))

    def _changed(self, change: Change) -> None:
        self._missed |= change
        if not self.isVisible():
            return
        # While results stream in, a slow computation must get to finish before the next starts.
        busy = any(not task.finished for task in self._computing.values())
        if busy and self._missed == Change.RESULTS:
            self.session.post(Change(0))
        else:
            self.catch_up()
