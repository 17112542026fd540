"""Run > Strategies."""

from base.i18n import tr
from widgets.shell.main_window import MainWindow
from widgets.shell.menus import Menu


def install(window: MainWindow) -> None:
    def edit() -> None:
        from widgets.strategies.editor import StrategyEditor

        StrategyEditor(window).ask()

    window.menus.add("strategies", Menu.RUN, 200, tr("S&trategies…"), edit)
