"""One pane: the gold's or a run's heading, its text, and the quotes that are not in it."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QScrollBar, QSizePolicy

from base.i18n import tr
from widgets.common.controls import (
    ElidedLabel,
    button,
    column,
    combo,
    fill_combo,
    label,
    named,
    panel,
    row,
    tooltip,
    with_role,
)
from widgets.review.canvas import Canvas
from widgets.review.marks import PaneContent, SpanMark

_HEADING_HEIGHT = 34


class Pane(QFrame):
    mark_clicked = Signal(str)
    run_chosen = Signal(int)
    closed = Signal()

    def __init__(self, scroll: QScrollBar, is_gold: bool) -> None:
        super().__init__()
        with_role(self, "card")
        self.content = PaneContent("")
        self.canvas = Canvas(scroll)
        self._title = ElidedLabel("heading")
        self.chooser = with_role(combo(tr("Run in this pane"), width=4), "heading")
        self.chooser.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._subtitle = label(role="muted")
        self._subtitle.setMaximumWidth(150)
        self.close_button = named(button("×", self.closed.emit, "link"), tr("Hide this run"))
        self.close_button.setToolTip(tooltip(tr("Hide this run")))
        self.notice = label(role="warning", wrap=True)
        self.unplaced = with_role(named(QListWidget(), tr("Quotes not in the utterance")), "error")
        self.unplaced.setWordWrap(True)
        self.unplaced.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._lay_out(is_gold)
        self.canvas.mark_clicked.connect(self.mark_clicked)
        self.unplaced.currentRowChanged.connect(self._unplaced_chosen)
        self.chooser.activated.connect(self._run_chosen)

    def show_content(self, content: PaneContent, runs: Sequence[tuple[str, int]]) -> None:
        before, self.content = self.content, content
        self._title.setText(content.title)
        self._subtitle.setText(content.subtitle)
        self.canvas.setAccessibleName(content.title)
        if content.run_id is not None:
            fill_combo(self.chooser, runs, content.run_id)
            self.chooser.setToolTip(tooltip(content.title))
        self.notice.setText(content.notice)
        self.notice.setVisible(bool(content.notice))
        if content.unplaced != before.unplaced:
            self._list_unplaced(content.unplaced)

    def select(self, key: str) -> None:
        self.canvas.select(key)
        keys = [mark.key for mark in self.content.unplaced]
        with QSignalBlocker(self.unplaced):
            self.unplaced.setCurrentRow(keys.index(key) if key in keys else -1)

    def _lay_out(self, is_gold: bool) -> None:
        parts = (self._title,) if is_gold else (self.chooser,)
        heading = panel(
            row(*parts, self._subtitle, *([] if is_gold else [self.close_button]), gap=4)
        )
        heading.setContentsMargins(11 if is_gold else 5, 0, 11 if is_gold else 4, 0)
        heading.setFixedHeight(_HEADING_HEIGHT)
        with_role(heading, "ruled").setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        footer = column(self.notice, self.unplaced, gap=4)
        footer.setContentsMargins(6, 0, 6, 5)
        self.setLayout(column(heading, self.canvas, footer, gap=0))
        self.notice.hide()
        self.unplaced.hide()

    def _list_unplaced(self, marks: list[SpanMark]) -> None:
        with QSignalBlocker(self.unplaced):
            self.unplaced.clear()
            for mark in marks:
                words = " ".join(mark.text[:600].split())
                text = tr("{tag} not in the utterance: “{quote}”", tag=mark.tag, quote=words)
                QListWidgetItem(text, self.unplaced).setToolTip(tooltip(words))
        lines = 2 if len(marks) == 1 else 4
        self.unplaced.setFixedHeight(self.fontMetrics().lineSpacing() * lines + 12)
        self.unplaced.setVisible(bool(marks))

    def _unplaced_chosen(self, at: int) -> None:
        if at >= 0:
            self.mark_clicked.emit(self.content.unplaced[at].key)

    def _run_chosen(self) -> None:
        self.run_chosen.emit(self.chooser.currentData())
