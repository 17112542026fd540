"""The guide to the first steps, which stands above the pages until the user dismisses it."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from app.sample import ensure_sample
from app.shell import preferences
from base.i18n import tr
from widgets.common.controls import GAP, STRETCH, button, card, column, label, row
from widgets.shell.main_window import MainWindow

_DISMISSED = "guide-dismissed"


def offer_guide(window: MainWindow) -> None:
    """Show the guide, unless the user has dismissed it."""
    if not preferences.get(_DISMISSED, False):
        show_guide(window)


def show_guide(window: MainWindow) -> None:
    if guide := window.findChild(Guide):
        guide.show()
    else:
        window.add_banner(Guide(window))


class Guide(QWidget):
    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window, trigger = window, window.menus.trigger
        steps = row(
            _step(tr("Try the sample"), tr("A short debate, with a walk through it."), self._try),
            _step(
                tr("Get DEBISS-Arg…"),
                tr("Nine annotated debates, to download."),
                lambda: trigger("get-debiss"),
            ),
            _step(
                tr("Open your own debate…"),
                tr("Word, subtitles, ELAN, a table or text."),
                lambda: trigger("open"),
            ),
            _step(
                tr("Connect a model…"),
                tr("Ollama on this computer, or a service."),
                lambda: trigger("run-model"),
            ),
            gap=14,
        )
        closing = column(
            label(tr("First steps"), "heading"), button(tr("Hide"), self._dismiss, "link"), gap=0
        )
        layout = column(card(row(steps, STRETCH, closing), margin=8))
        layout.setContentsMargins(GAP, GAP, GAP, 0)
        self.setLayout(layout)

    def _try(self) -> None:
        sample = ensure_sample()
        if sample.resolve() == self._window.session.workspace.project.path:
            self._window.show_page("review")
            self._window.menus.trigger("manual")
        else:
            self._window.open_requested.emit([sample])

    def _dismiss(self) -> None:
        preferences.remember(_DISMISSED, True)
        self.hide()
        self._window.session.said.emit(tr("Help ▸ First steps shows the guide again."))


def _step(title: str, advice: str, clicked: Callable[[], object]) -> QLayout:
    return column(button(title, clicked), label(advice, "muted"), gap=3)
