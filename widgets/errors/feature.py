"""The Errors view."""

from base.i18n import tr
from widgets.shell.main_window import MainWindow, Page


def install(window: MainWindow) -> None:
    def build() -> Page:
        from widgets.errors.page import ErrorsPage

        return ErrorsPage(window)

    window.add_page("errors", 30, tr("Errors"), build)
