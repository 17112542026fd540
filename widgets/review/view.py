"""How the parts of Review stand on the page."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QStackedWidget

from app.review.cursor import Cursor
from app.review.focus import Focus
from base.i18n import tr
from widgets.common.controls import (
    ElidedLabel,
    button,
    card,
    column,
    empty_state,
    panel,
    row,
    splitter,
)
from widgets.review.board import Board
from widgets.review.figures import Figures
from widgets.review.heading import Legend, TrailBar
from widgets.review.pair_panel import PairPanel
from widgets.review.sidebar import Sidebar
from widgets.shell.session import Session


class ReviewView(QStackedWidget):
    def __init__(self, session: Session, cursor: Cursor, trigger: Callable[[str], None]) -> None:
        super().__init__()
        self._cursor = cursor
        self.sidebar = Sidebar(cursor)
        self.title = ElidedLabel("title")
        self.context = ElidedLabel("muted")
        self._legend = Legend()
        self.runs_menu = QMenu(self)
        self.runs_button = button(tr("Runs shown") + "   ")
        self.runs_button.setMenu(self.runs_menu)
        self.trail = TrailBar()
        self.banners = column(self.trail, gap=4)
        self.board = Board()
        self.figures = Figures(session, cursor)
        self.pair = PairPanel()
        lower = splitter((card(self.figures, margin=5), 7), (self.pair, 5))
        heading = column(row(self.title, self._legend, self.runs_button), self.context, gap=0)
        upper = panel(column(heading, self.banners, self.board, gap=5))
        right = splitter((upper, 13), (lower, 7), vertical=True)
        whole = splitter((self.sidebar, 2), (right, 8))
        whole.setStretchFactor(1, 1)
        whole.setSizes([262, 994])
        self.splitters = (whole, right, lower)
        self.addWidget(whole)
        self.addWidget(
            empty_state(
                tr("This project has no debates yet"),
                tr("Open a corpus file or folder, or drop one on this window."),
                button(tr("Open…"), lambda: trigger("open"), "primary"),
                button(tr("Open folder…"), lambda: trigger("open-folder")),
            )
        )

    def show_frame(self, focus: Focus | None) -> None:
        """Everything around the panes: the heading, the legend and the trail."""
        self.setCurrentIndex(0 if focus else 1)
        if focus is None:
            return
        turn = focus.utterance
        self.runs_button.setEnabled(self._cursor.layer is None)
        self.title.setText(" · ".join(filter(None, (str(turn.number), turn.speaker))))
        self.context.setText(_context(focus))
        self._legend.show_labels(focus.debate.scheme.labels)
        if trail := self._cursor.trail:
            self.trail.show_position(trail.title, self._cursor.trail_at, len(trail.places))
        else:
            self.trail.hide()


def _context(focus: Focus) -> str:
    debate, number = focus.debate, focus.utterance.number
    if not debate.has_utterance(number - 1):
        return debate.topic
    before = debate.utterance(number - 1)
    turn = " · ".join(filter(None, (str(before.number), before.speaker)))
    return tr("After {turn}: “{text}”", turn=turn, text=before.text[:500])
