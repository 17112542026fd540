"""File > Export gold."""

from app.window.main_window import MainWindow
from app.window.menus import Menu
from argumentation.i18n import tr


def install(window: MainWindow) -> None:
    def export() -> None:
        from app.window.exporting.gold import ask_and_export

        ask_and_export(window)

    window.menus.add("export-gold", Menu.FILE, 505, tr("Export &gold…"), export)
