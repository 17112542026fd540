"""The Help menu: keys, the log file and About."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from app.shell import log
from base.i18n import tr
from widgets.shell.main_window import MainWindow
from widgets.shell.menus import Menu


def install(window: MainWindow) -> None:
    def keys() -> None:
        from widgets.shell.help import show_keys

        show_keys(window)

    def about() -> None:
        from widgets.shell.help import show_about

        show_about(window)

    window.menus.add("keys", Menu.HELP, 0, tr("Keys and marks"), keys, "F1")
    window.menus.add("log", Menu.HELP, 100, tr("Show the log file's folder"), _show_log)
    window.menus.add("about", Menu.HELP, 101, tr("About Tribuna"), about)


def _show_log() -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(log.path().parent))
