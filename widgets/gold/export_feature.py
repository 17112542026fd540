"""File > Export gold."""

from base.i18n import tr
from widgets.shell.main_window import MainWindow
from widgets.shell.menus import Menu


def install(window: MainWindow) -> None:
    def export() -> None:
        from widgets.gold.export_dialog import ask_and_export

        ask_and_export(window)

    window.menus.add("export-gold", Menu.FILE, 505, tr("Export &gold…"), export)
