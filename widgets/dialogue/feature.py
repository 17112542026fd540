"""The Dialogue view."""

from base.i18n import tr
from widgets.shell.main_window import Building, MainWindow


def _load() -> None:
    from app.dialogue import exports, framing, storing, study  # noqa: F401


def install(window: MainWindow) -> None:
    def build() -> Building:
        from widgets.dialogue.page import DialoguePage
        from widgets.dialogue.play_tab import PlayTab

        yield None
        playing = PlayTab(window.session)
        yield None
        yield DialoguePage(window, playing)

    window.add_page("dialogue", 60, tr("Dialogue"), build, _load)
