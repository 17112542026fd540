"""The Errors view, and merging verdicts."""

from typing import TYPE_CHECKING

from base.i18n import tr
from widgets.shell.menus import Menu
from widgets.shell.page import Page

if TYPE_CHECKING:
    from widgets.shell.main_window import MainWindow


def install(window: "MainWindow") -> None:
    def build() -> Page:
        from widgets.errors.page import ErrorsPage

        return ErrorsPage(window)

    def merge() -> None:
        from widgets.verdicts.merging import merge_from_colleague

        merge_from_colleague(window)

    def disagreements() -> None:
        from widgets.verdicts.disagreements import DisagreementsDialog

        DisagreementsDialog(window).open()

    window.add_page("errors", 30, tr("Errors"), build)
    add = window.menus.add
    add("merge-verdicts", Menu.FILE, 350, tr("Merge verdicts…"), merge)
    add("disagreements", Menu.FILE, 351, tr("Disagreements…"), disagreements)
