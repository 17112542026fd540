"""Keeps one window open on one project at a time, and opens what the user hands it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from app.review.trail import Place
from app.shell import projects
from app.shell.sample import ensure_sample, sample_path
from app.workspace import Workspace
from base.changes import Change
from base.errors import TribunaError
from base.i18n import tr
from widgets.common.dialogs import show_error, show_notice
from widgets.shell import appearance, garbage
from widgets.shell.features import FEATURES
from widgets.shell.main_window import MainWindow
from widgets.shell.session import Session

if TYPE_CHECKING:
    from app.importing.debates import ImportReport


class Shell(QObject):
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
        elif not paths:
            return
        elif self._is_sample or self.window.session.workspace.project.read_only:
            self._import_apart(paths)
        else:
            self._import_here(paths)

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

    @property
    def _is_sample(self) -> bool:
        return self._path == sample_path().resolve()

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

    def _import_here(self, paths: Sequence[Path]) -> None:
        from app.importing.debates import import_paths

        session = self.window.session

        def done(report: "ImportReport") -> None:
            session.announce(Change.DEBATES | Change.GOLD | Change.RUNS)
            self._show_imported(report)

        session.tasks.start(
            tr("Importing"), lambda progress: import_paths(session.workspace, paths, progress), done
        )

    def _import_apart(self, paths: Sequence[Path]) -> None:
        """The user's corpus gets a project of its own, with no question asked."""
        from app.importing.debates import import_into

        project = projects.project_for(paths)

        def done(report: "ImportReport") -> None:
            if self.switch(project):
                self._show_imported(report)

        self.window.session.tasks.start(
            tr("Importing"), lambda progress: import_into(project, paths, progress), done
        )

    def _show_imported(self, report: "ImportReport") -> None:
        session = self.window.session
        if report.debate_ids:
            session.go_to(Place(report.debate_ids[0], -1))
        where = tr("Everything is saved in {path}.", path=self._path)
        session.said.emit(f"{report.summary} {where}")
        if report.warnings:
            shown = "\n\n".join([report.summary, *report.warnings[:5]])
            show_notice(self.window, shown, "\n".join(report.warnings) * (len(report.warnings) > 5))
