"""The Errors view, and merging verdicts."""

from typing import TYPE_CHECKING

from app.window.menus import Menu
from app.window.page import Page
from argumentation.i18n import tr

if TYPE_CHECKING:
    from app.window.main_window import MainWindow


def install(window: "MainWindow") -> None:
    def build() -> Page:
        from app.window.errors.page import ErrorsPage

        return ErrorsPage(window)

    def merge() -> None:
        from app.window.errors.merging import merge_from_colleague

        merge_from_colleague(window)

    def disagreements() -> None:
        from app.window.errors.disagreements import DisagreementsDialog

        DisagreementsDialog(window).open()

    window.add_page("errors", 30, tr("Errors"), build)
    add = window.menus.add
    add("merge-verdicts", Menu.FILE, 350, tr("Merge verdicts…"), merge)
    add("disagreements", Menu.FILE, 351, tr("Disagreements…"), disagreements)
