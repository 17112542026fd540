"""Backs the open project up while the user works, and opens a backup on one click."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QTimer
from PySide6.QtWidgets import QMenu

from app.shell.backups import Backup, back_up, list_backups, restore
from base.i18n import tr
from widgets.shell.main_window import MainWindow
from widgets.shell.menus import Menu

_FIRST_MS, _EVERY_MS = 45_000, 300_000


def install(window: MainWindow) -> None:
    """Start the backups, and list them in the File menu."""
    session = window.session

    def failed(error: Exception) -> None:
        session.said.emit(tr("No backup could be made. {cause}", cause=error))

    def make() -> None:
        timer.start(_EVERY_MS)
        session.tasks.start("", lambda _: back_up(session.workspace), on_error=failed)

    timer = QTimer(window)
    timer.setObjectName("backups")
    timer.timeout.connect(make)
    timer.start(_FIRST_MS)
    window.closing.connect(timer.stop)
    menu = window.menus.add_submenu(Menu.FILE, 802, tr("Open a backup"))
    menu.aboutToShow.connect(lambda: _list(window, menu))


def time_of(backup: Backup) -> str:
    """Write when the backup was made, as the user's language does."""
    made = QDateTime.fromSecsSinceEpoch(int(backup.made.timestamp()))
    return QLocale().toString(made, QLocale.FormatType.ShortFormat)


def open_backup(window: MainWindow, project: Path, backup: Backup) -> None:
    """Open a copy of the backup, beside the project."""
    window.session.tasks.start(
        tr("Restoring a backup"),
        lambda _: restore(project, backup),
        lambda path: window.open_requested.emit([path]),
    )


def _list(window: MainWindow, menu: QMenu) -> None:
    project = window.session.workspace.project.path
    menu.clear()
    for backup in list_backups(project):
        menu.addAction(time_of(backup), partial(open_backup, window, project, backup))
    if menu.isEmpty():
        menu.addAction(tr("The first is made within a minute")).setEnabled(False)
