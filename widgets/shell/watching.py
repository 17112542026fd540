"""Keeps the views up to date while the command line works on the same project."""

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer

from base.changes import Change
from base.errors import TribunaError
from storage.db.versions import read_versions
from widgets.shell.main_window import MainWindow
from widgets.shell.session import Session

_EVERY_MS = 1500
_KINDS = (Change.DEBATES, Change.GOLD, Change.RUNS, Change.RESULTS, Change.VERDICTS)


def install(window: MainWindow) -> None:
    watcher = _Watcher(window.session)
    window.closing.connect(watcher.timer.stop)


class _Watcher(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._seen = self._read()
        self.timer = QTimer(self, interval=_EVERY_MS)
        self.timer.timeout.connect(self._look)
        self.timer.start()
        session.changed.connect(self._announced)

    def _read(self) -> dict[Change, object]:
        return dict(zip(_KINDS, read_versions(self._session.workspace.project), strict=True))

    def _announced(self, change: Change) -> None:
        """The views are about to read these changes; they need not hear of them twice."""
        if any(kind in change for kind in _KINDS):
            self._seen.update({kind: mark for kind, mark in self._read().items() if kind in change})

    def _look(self) -> None:
        # If the file has gone away, the user's next action says so; a timer would say it for ever.
        with suppress(TribunaError):
            for kind, mark in self._read().items():
                if mark != self._seen[kind]:
                    self._session.post(kind)
