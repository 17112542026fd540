"""Run > Strategies."""

from app.window.main_window import MainWindow
from app.window.menus import Menu
from argumentation.i18n import tr


def install(window: MainWindow) -> None:
    def edit() -> None:
        from app.window.strategies.editor import StrategyEditor

        StrategyEditor(window).ask()

    window.menus.add("strategies", Menu.RUN, 200, tr("S&trategies…"), edit)
