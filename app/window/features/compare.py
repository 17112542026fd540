"""The Compare view, and File > Report."""

from app.comparison.picks import Picks
from app.window.main_window import MainWindow
from app.window.menus import Menu
from app.window.page import Page
from argumentation.i18n import tr


def install(window: MainWindow) -> None:
    path = window.session.workspace.project.path
    picks = Picks.remembered(path)

    def build() -> Page:
        from app.window.compare.page import ComparePage

        return ComparePage(window, picks)

    def report() -> None:
        from app.window.compare.report_dialog import ask_for_report

        ask_for_report(window, picks)

    window.add_page("compare", 20, tr("Compare"), build)
    window.menus.add("report", Menu.FILE, 510, tr("Write a report…"), report)
    window.closing.connect(lambda: picks.remember(path))
