"""File > Export tables."""

from app.window.main_window import MainWindow
from app.window.menus import Menu
from argumentation.i18n import tr


def install(window: MainWindow) -> None:
    def export() -> None:
        from app.window.exporting.tables import export_tables

        export_tables(window)

    window.menus.add("export", Menu.FILE, 500, tr("Export tables…"), export, "Ctrl+E")
