"""The Dialogue view."""

from typing import TYPE_CHECKING

from app.window.page import Page
from argumentation.i18n import tr

if TYPE_CHECKING:
    from app.window.main_window import MainWindow


def install(window: "MainWindow") -> None:
    def build() -> Page:
        from app.window.dialogue.page import DialoguePage

        return DialoguePage(window)

    window.add_page("dialogue", 60, tr("Dialogue"), build)
