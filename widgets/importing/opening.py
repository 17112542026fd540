"""Imports files into a window's project: read on a task, and only stored on the writer."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QApplication

from app.importing.debates import ImportReport, Reading, read_paths, store_in_file, store_reading
from app.review.trail import Place
from app.sample import sample_path
from app.shell import projects
from base.i18n import tr
from base.progress import Progress
from widgets.common.dialogs import show_notice
from widgets.shell.main_window import MainWindow

OnImported = Callable[[MainWindow, ImportReport], object]
_WARNINGS_SHOWN = 5


def import_files(
    window: MainWindow,
    paths: Sequence[Path],
    layer: str | None = None,
    on_done: OnImported | None = None,
    new_project: Path | None = None,
) -> None:
    """Import into the open project; beside the sample or a read-only one, into a new project.

    `on_done` is given the window that then shows the debates, and takes the place of the report.
    """
    session, project = window.session, window.session.workspace.project
    title, show = tr("Importing"), on_done or show_report
    is_apart = layer is None and (project.read_only or project.path == sample_path().resolve())

    def store(reading: Reading) -> None:
        def here(progress: Progress) -> ImportReport:
            with reading:
                return store_reading(session.workspace, reading, progress, layer)

        if is_apart:
            _store_apart(window, reading, new_project or projects.project_for(paths), show)
        else:
            session.write(here, lambda report: show(window, report), title=title)

    session.tasks.start(title, lambda progress: read_paths(paths, None, progress), store)


def show_report(window: MainWindow, report: ImportReport) -> None:
    """Go to the first debate that was imported, and say what was read and what is doubtful."""
    session, warnings = window.session, report.warnings
    if report.debate_ids:
        session.go_to(Place(report.debate_ids[0], -1))
    where = tr("Everything is saved in {path}.", path=session.workspace.project.path)
    session.said.emit(f"{report.summary} {where}")
    if warnings:
        shown = "\n\n".join([report.summary, *warnings[:_WARNINGS_SHOWN]])
        show_notice(window, shown, "\n".join(warnings) if len(warnings) > _WARNINGS_SHOWN else "")


def _store_apart(window: MainWindow, reading: Reading, project: Path, show: OnImported) -> None:
    def store(progress: Progress) -> ImportReport:
        with reading:
            return store_in_file(project, reading, progress)

    def switch(report: ImportReport) -> None:
        window.switch_requested.emit(project, False)
        if shown := _window_of(project.resolve()):
            show(shown, report)

    window.session.tasks.start(tr("Importing"), store, switch)


def _window_of(project: Path) -> MainWindow | None:
    windows = (w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow))
    return next(
        (w for w in windows if w.isVisible() and w.session.workspace.project.path == project), None
    )
