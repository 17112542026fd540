"""The text of one pane: painted spans that can be clicked, and words that can be selected."""

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QScrollBar, QSizePolicy, QWidget

from widgets.common import theme
from widgets.review.painting import paint_pane
from widgets.review.sheet import Shape, Sheet
from widgets.review.text_selection import TextSelection

_KEY, _MODIFIER = Qt.Key, Qt.KeyboardModifier
_GRIP = 5


class Canvas(QWidget):
    mark_clicked = Signal(str)
    """With the mark's key; empty for a click on plain text."""
    text_selected = Signal()
    edge_dragged = Signal(str, int, int)
    menu_requested = Signal(QPoint)
    stepped = Signal(int)

    def __init__(self, scroll: QScrollBar) -> None:
        super().__init__()
        self._scroll = scroll
        self._sheet: Sheet | None = None
        self._pane = 0
        self.selected = ""
        self.editable = False
        self.selection = TextSelection()
        self._pressed: QPointF | None = None
        self._dragging = False
        self._fixed_edge: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(50)
        scroll.valueChanged.connect(self._scrolled)

    def show_sheet(self, sheet: Sheet, pane: int) -> None:
        if self._sheet is None or self._sheet.flow.text != sheet.flow.text:
            self.selection = TextSelection(sheet.flow.text)
            self.setAccessibleDescription(sheet.flow.text[:2000])
        self._sheet, self._pane = sheet, pane
        self.update()

    def select(self, key: str) -> None:
        self.selected = key
        self.update()

    def clear_text_selection(self) -> None:
        self.selection.set(0, None)
        self.update()

    def shape(self, key: str) -> Shape | None:
        shapes = self._sheet.shapes[self._pane] if self._sheet else []
        return next((shape for shape in shapes if shape.mark.key == key), None)

    def reveal(self, area: QRectF) -> None:
        top = self._scroll.value()
        if area.top() < top:
            self._scroll.setValue(round(area.top()) - 24)
        elif area.bottom() > top + self.height():
            self._scroll.setValue(round(min(area.bottom() + 12 - self.height(), area.top() - 24)))

    def copy(self) -> None:
        """The selected words, or else the selected span's, or else the whole utterance."""
        if self._sheet:
            text, shape = self._sheet.flow.text, self.shape(self.selected)
            span = " ".join(text[start:end] for start, end in shape.mark.ranges) if shape else ""
            QGuiApplication.clipboard().setText(self.selection.text or span or text)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._sheet is None:
            return
        sheet, colours, extent = self._sheet, theme.current(), self.selection.range
        area = QRectF(event.rect()).translated(0, self._scroll.value())
        with QPainter(self) as painter:
            painter.translate(0, -self._scroll.value())
            highlight = sheet.boxes(extent) if extent else []
            paint_pane(painter, sheet, self._pane, colours, area, [self.selected], highlight)
            painter.setPen(QColor(colours.text))
            painter.setBrush(QColor(colours.surface))
            for grip, _ in self._grips():
                painter.drawRoundedRect(grip.adjusted(3, 2, -3, -2), 2, 2)
            if self.hasFocus() and not extent and (caret := self._caret_box()):
                painter.drawLine(QLineF(caret.topLeft(), caret.bottomLeft()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed, self._dragging = self._point(event.position()), False
            self._fixed_edge = self._edge_opposite(self._pressed)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._point(event.position())
        if self._sheet is None:
            return
        if self._pressed is None:
            on_grip = self._edge_opposite(point) is not None
            self.setCursor(Qt.CursorShape.SizeHorCursor if on_grip else Qt.CursorShape.IBeamCursor)
            return
        self._dragging |= (point - self._pressed).manhattanLength() > _GRIP
        if not self._dragging:
            return
        words = not event.modifiers() & (_MODIFIER.ControlModifier | _MODIFIER.AltModifier)
        to = self._sheet.offset_at(point)
        if self._fixed_edge is None:
            self.selection.stretch(self._sheet.offset_at(self._pressed), to, words)
        else:
            self.selection.move_edge(self._fixed_edge, to, words)
        self._selection_moved()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is None or self._sheet is None:
            return
        extent = self.selection.range
        if not self._dragging:
            self.selection.jump(self._sheet.offset_at(pressed), extend=False)
            self.text_selected.emit()
            self._click(self._sheet, pressed)
        elif self._fixed_edge is not None:
            self.clear_text_selection()
            if extent:
                self.edge_dragged.emit(self.selected, *extent)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._sheet:
            self.selection.select_word(self._sheet.offset_at(self._point(event.position())))
            self._selection_moved()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if abs(event.angleDelta().y()) >= abs(event.angleDelta().x()):
            QApplication.sendEvent(self._scroll, event)
        else:
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._sheet and event.reason() == event.Reason.Mouse and not self.selection.range:
            marks = self._sheet.marks_at(self._pane, self._point(QPointF(event.pos())))
            if marks and self.selected not in [mark.key for mark in marks]:
                self.mark_clicked.emit(marks[0].key)
        self.menu_requested.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif key in (_KEY.Key_Up, _KEY.Key_Down):
            self.stepped.emit(1 if key == _KEY.Key_Down else -1)
        else:
            self._move_caret(event)

    def _move_caret(self, event: QKeyEvent) -> None:
        key, extend = event.key(), bool(event.modifiers() & _MODIFIER.ShiftModifier)
        length = len(self._sheet.flow.text) if self._sheet else 0
        if event.matches(QKeySequence.StandardKey.SelectAll):
            self.selection.set(0, length)
        elif key in (_KEY.Key_Left, _KEY.Key_Right):
            words = not event.modifiers() & _MODIFIER.ControlModifier
            self.selection.step(1 if key == _KEY.Key_Right else -1, extend, words)
        elif key in (_KEY.Key_Home, _KEY.Key_End):
            self.selection.jump(length if key == _KEY.Key_End else 0, extend)
        else:
            event.ignore()
            return
        self._selection_moved()

    def _click(self, sheet: Sheet, point: QPointF) -> None:
        """Another click on the same words goes on to the next span that holds them."""
        keys = [mark.key for mark in sheet.marks_at(self._pane, point)]
        at = keys.index(self.selected) + 1 if self.selected in keys else 0
        self.mark_clicked.emit(keys[at % len(keys)] if keys else "")
        self.update()

    def _selection_moved(self) -> None:
        if caret := self._caret_box():
            self.reveal(caret)
        self.text_selected.emit()
        self.update()

    def _caret_box(self) -> QRectF | None:
        caret = self.selection.caret
        if caret is None or self._sheet is None or not len(self._sheet.flow):
            return None
        return self._sheet.boxes((caret, caret))[0].adjusted(0, 0, 1, 0)

    def _grips(self) -> list[tuple[QRectF, int]]:
        """The handles of the selected span, each with the edge that stays when it is dragged."""
        shape = self.shape(self.selected) if self.editable else None
        if shape is None:
            return []
        first, last = shape.boxes[0], shape.boxes[-1]
        return [
            (QRectF(x - _GRIP, box.top(), 2 * _GRIP, box.height()), fixed)
            for x, box, fixed in (
                (first.left() - 3, first, shape.mark.ranges[-1][1]),
                (last.right() + 3, last, shape.mark.ranges[0][0]),
            )
        ]

    def _edge_opposite(self, point: QPointF) -> int | None:
        return next((fixed for grip, fixed in self._grips() if grip.contains(point)), None)

    def _point(self, position: QPointF) -> QPointF:
        return position + QPointF(0, self._scroll.value())

    def _scrolled(self) -> None:
        self.update()
