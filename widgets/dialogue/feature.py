"""The Dialogue view."""

from typing import TYPE_CHECKING

from base.i18n import tr
from widgets.shell.page import Page

if TYPE_CHECKING:
    from widgets.shell.main_window import MainWindow


def install(window: "MainWindow") -> None:
    def build() -> Page:
        from widgets.dialogue.page import DialoguePage

        return DialoguePage(window)

    window.add_page("dialogue", 60, tr("Dialogue"), build)
