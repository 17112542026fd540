"""The gold beside any number of runs. The gold stays put while the runs scroll sideways."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QFont, QFontInfo, QResizeEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QScrollBar, QSizePolicy, QWidget

from argumentation.debate import Range
from base.i18n import tr
from widgets.common.controls import GAP, named, panel, row
from widgets.review.canvas import Canvas
from widgets.review.marks import PaneContent
from widgets.review.pane import Pane
from widgets.review.sheet import Sheet

_NARROWEST_PANE = 230
_SCROLL_WIDTH = 10


class Board(QWidget):
    mark_clicked = Signal(object, str)
    """The pane's run id, None for the gold, and the mark's key."""
    run_chosen = Signal(int, int)
    """The run that a pane showed, and the one that it should."""
    run_closed = Signal(int)
    text_selected = Signal()
    edge_dragged = Signal(str, int, int)
    menu_requested = Signal(object, QPoint)
    """With the pane's canvas."""
    stepped = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.scroll_bar = named(QScrollBar(Qt.Orientation.Vertical), tr("Scroll the text"))
        self.scroll_bar.setSingleStep(24)
        self.text = ""
        self.contents: Sequence[PaneContent] = ()
        self.sheet: Sheet | None = None
        self._zoom = 1.0
        self._runs = row()
        self._area = QScrollArea(widgetResizable=True)
        self._area.setWidget(panel(self._runs))
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._panes = [self._new_pane(is_gold=True)]
        self.setLayout(row(self._panes[0], self._area))
        self.scroll_bar.setParent(self)
        self.setContentsMargins(0, 0, _SCROLL_WIDTH, 0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    @property
    def panes(self) -> list[Pane]:
        return self._panes[: len(self.contents)]

    @property
    def gold(self) -> Canvas:
        return self._panes[0].canvas

    @property
    def text_selection(self) -> Range | None:
        return next(filter(None, (pane.canvas.selection.range for pane in self.panes)), None)

    def text_font(self) -> QFont:
        """In pixels, so that a picture has the screen's layout at any resolution."""
        font = QFont(QApplication.font())
        font.setPixelSize(round(max(QFontInfo(font).pixelSize() * 1.12, 14) * self._zoom))
        return font

    def set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        self._lay_out()

    def show_panes(
        self, text: str, contents: Sequence[PaneContent], runs: Sequence[tuple[str, int]]
    ) -> None:
        """The gold first; `runs` are those that a pane can be switched to."""
        while len(self._panes) < len(contents):
            self._panes.append(self._new_pane(is_gold=False))
            self._runs.addWidget(self._panes[-1])
            QWidget.setTabOrder(self._panes[-2].canvas, self._panes[-1].canvas)
        for at, pane in enumerate(self._panes):
            pane.setVisible(at < len(contents))
        for pane, content in zip(self._panes, contents, strict=False):
            pane.show_content(content, runs)
        self._area.setVisible(len(contents) > 1)
        if (text, contents) != (self.text, self.contents):
            self.text, self.contents = text, contents
            self._lay_out()

    def start_over(self) -> None:
        """For another utterance: back to the top, with no words selected."""
        self.scroll_bar.setValue(0)
        self.clear_text_selection()

    def clear_text_selection(self, but: Canvas | None = None) -> None:
        for pane in self.panes:
            if pane.canvas is not but:
                pane.canvas.clear_text_selection()

    def select(self, keys: Mapping[int | None, str]) -> None:
        """The mark to outline in each pane, by its run id."""
        for pane in self.panes:
            pane.select(keys.get(pane.content.run_id, ""))

    def reveal(self, run_id: int | None) -> None:
        """Bring that run's pane and its selected mark, or else the gold's, into sight."""
        each = [pane for pane in self.panes[1:] if pane.content.run_id == run_id]
        for pane in each:
            self._area.ensureWidgetVisible(pane, 0, 0)
        for pane in (*each, *self.panes[:1]):
            if shape := pane.canvas.shape(pane.canvas.selected):
                pane.canvas.reveal(shape.tag.united(shape.boxes[min(2, len(shape.boxes) - 1)]))
                return

    def turn_page(self, by: int) -> None:
        self.scroll_bar.setValue(self.scroll_bar.value() + by * self.scroll_bar.pageStep())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.scroll_bar.setGeometry(self.width() - _SCROLL_WIDTH, 0, _SCROLL_WIDTH, self.height())
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_scroll_bar()
        return False

    def _lay_out(self) -> None:
        if not self.contents:
            return
        count = len(self.contents)
        room = self.width() - _SCROLL_WIDTH - GAP * (count - 1)
        width = max(room // count, min(round(_NARROWEST_PANE * self._zoom), room // 2), 120)
        marks = [content.placed for content in self.contents]
        self.sheet = Sheet(self.text, marks, self.text_font(), width - 2)
        for at, pane in enumerate(self.panes):
            pane.setFixedWidth(width)
            pane.canvas.show_sheet(self.sheet, at)
        self._fit_scroll_bar()

    def _fit_scroll_bar(self) -> None:
        if self.sheet:
            shortest = min(pane.canvas.height() for pane in self.panes)
            hidden = max(round(self.sheet.height) - shortest, 0)
            self.scroll_bar.setRange(0, hidden)
            self.scroll_bar.setPageStep(max(shortest - 30, 30))
            self.scroll_bar.setVisible(hidden > 0)

    def _new_pane(self, is_gold: bool) -> Pane:
        pane = Pane(self.scroll_bar, is_gold)
        canvas = pane.canvas
        canvas.installEventFilter(self)
        pane.mark_clicked.connect(lambda key: self.mark_clicked.emit(pane.content.run_id, key))
        pane.run_chosen.connect(lambda chosen: self.run_chosen.emit(pane.content.run_id, chosen))
        pane.closed.connect(lambda: self.run_closed.emit(pane.content.run_id))
        canvas.text_selected.connect(lambda: self._text_selected(canvas))
        canvas.edge_dragged.connect(self.edge_dragged)
        canvas.stepped.connect(self.stepped)
        canvas.menu_requested.connect(lambda point: self.menu_requested.emit(canvas, point))
        return pane

    def _text_selected(self, canvas: Canvas) -> None:
        self.clear_text_selection(but=canvas)
        self.text_selected.emit()
