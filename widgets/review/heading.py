"""Above the panes: whose turn it is, the legend, and the list being followed."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from argumentation.scheme import Label
from base.i18n import tr
from widgets.common import theme
from widgets.common.controls import ElidedLabel, button, label, row, tooltip, with_role

_SWATCH, _SPACE = 16, 14


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._labels: Sequence[Label] = ()
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def show_labels(self, labels: Sequence[Label]) -> None:
        if labels != self._labels:
            self._labels = labels
            lines = (f"{each.title()}: {each.definition()}".strip(": ") for each in labels)
            self.setToolTip(tooltip("\n".join(lines)))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(sum(map(self._width, self._labels)), self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, left = theme.current(), 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for each in self._labels:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colours.ink(each.colour))
                painter.drawRoundedRect(QRectF(left, self.height() / 2 - 5.5, 11, 11), 3, 3)
                painter.setPen(QColor(colours.text))
                area = QRectF(left + _SWATCH, 0, self._width(each), self.height())
                painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, each.title())
                left += self._width(each)

    def _width(self, each: Label) -> int:
        return _SWATCH + self.fontMetrics().horizontalAdvance(each.title()) + _SPACE


class TrailBar(QFrame):
    stepped = Signal(int)
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        with_role(self, "notice")
        self.title = ElidedLabel()
        self.position = label(role="heading")
        self._previous = button(tr("Previous"), lambda: self.stepped.emit(-1), "link")
        self._next = button(tr("Next"), lambda: self.stepped.emit(1), "link")
        leave = button(tr("Leave the list"), self.left.emit, "link")
        self.progress = label(role="muted")
        layout = row(self.position, self.title, self.progress, self._previous, self._next, leave)
        layout.setContentsMargins(9, 1, 4, 1)
        self.setLayout(layout)
        self.hide()

    def show_position(self, title: str, at: int, count: int) -> None:
        self.title.setText(title)
        self.position.setText(tr("{done} of {total}", done=at + 1, total=count))
        self._previous.setEnabled(at > 0)
        self._next.setEnabled(at + 1 < count)
        self.show()
