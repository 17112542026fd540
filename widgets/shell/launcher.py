"""Keeps one window open on one project at a time, and opens what the user hands it."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from app.sample import ensure_sample, sample_path
from app.shell import projects
from app.workspace import Workspace
from base.errors import TribunaError
from widgets.common.dialogs import show_error
from widgets.shell import appearance, garbage
from widgets.shell.features import FEATURES
from widgets.shell.main_window import MainWindow
from widgets.shell.session import Session


class Launcher(QObject):
    window: MainWindow

    def start(self, path: Path | None) -> None:
        """A project, a corpus, or with None the last project; the sample if all else fails."""
        is_corpus = path is not None and not projects.is_project(path)
        wanted = None if is_corpus else path or next(iter(projects.recent()), None)
        wanted = None if wanted == sample_path().resolve() else wanted
        try:
            if wanted:
                self._show(Workspace.open(wanted))
        except TribunaError as error:
            self._show_sample()
            show_error(self.window, str(error))
        if not wanted:
            self._show_sample()
        if path and is_corpus:
            self.open([path])

    def open(self, paths: Sequence[Path]) -> None:
        """A project takes the window's place; a corpus is added to the open project."""
        if found := [path for path in paths if projects.is_project(path)]:
            if found[0].resolve() != self._path:
                self.switch(found[0])
        elif paths:
            self.window.import_requested.emit(paths)

    def switch(self, path: Path, create: bool = False) -> bool:
        old = self.window
        if not old.may_leave():
            return False
        try:
            workspace = Workspace.open(path, create=create)
        except TribunaError as error:
            show_error(old, str(error))
            return False
        old.session.tasks.close()
        # Closing saves the layout that the new window starts from, and must not end the program.
        QGuiApplication.setQuitOnLastWindowClosed(False)
        old.close()
        old.destroyed.connect(lambda: QTimer.singleShot(0, garbage.collect_everything))
        old.deleteLater()
        # Or the functions connected to it would keep the window, and all its results, alive.
        old.session.deleteLater()
        appearance.apply_language()
        try:
            self._show(workspace)
        except TribunaError as error:
            self.start(self._path)
            show_error(self.window, str(error))
            return False
        finally:
            QGuiApplication.setQuitOnLastWindowClosed(True)
        return True

    @property
    def _path(self) -> Path:
        return self.window.session.workspace.project.path

    def _show(self, workspace: Workspace) -> None:
        session = Session(workspace)
        try:
            self.window = MainWindow(session, FEATURES)
        except TribunaError:
            session.close()
            raise
        self.window.open_requested.connect(self.open)
        self.window.switch_requested.connect(self.switch)
        self.window.show()
        projects.remember_view(self._path)

    def _show_sample(self) -> None:
        path = ensure_sample()
        try:
            self._show(Workspace.open(path))
        except TribunaError:
            self._show(Workspace.open(ensure_sample(anew=True)))
