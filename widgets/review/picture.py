"""The side-by-side view as SVG, PDF or PNG: whole, and on white for print."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QMarginsF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from app.review import files
from base.errors import TribunaError
from base.i18n import tr
from widgets.common.files import ask_to_save
from widgets.common.theme import LIGHT
from widgets.review.marks import PaneContent
from widgets.review.page import ReviewPage
from widgets.review.painting import paint_pane
from widgets.review.sheet import Sheet

_PANE_WIDTH, _GAP, _HEADING = 380, 10, 32
_DOTS_PER_INCH = 96
_MOST_PIXELS = 30_000
_KINDS = {".svg": "SVG", ".pdf": "PDF", ".png": "PNG"}
_WRAPPED = Qt.TextFlag.TextWordWrap


class TranscriptPicture:
    def __init__(self, title: str, text: str, panes: Sequence[PaneContent], font: QFont) -> None:
        self._title, self._panes = title, panes
        self._sheet = Sheet(text, [pane.placed for pane in panes], font, _PANE_WIDTH)
        self._bold, self._small = QFont(font), QFont(font)
        self._bold.setWeight(QFont.Weight.DemiBold)
        self._small.setPixelSize(round(font.pixelSize() * 0.85))
        measure, room = QFontMetrics(self._small), QRect(0, 0, _PANE_WIDTH - 2 * _GAP, 0)
        notes = [_notes(pane) for pane in panes]
        below = max(
            measure.boundingRect(room, _WRAPPED, n).height() + _GAP * bool(n) for n in notes
        )
        self._pane_height = _HEADING + round(self._sheet.height) + below
        width = len(panes) * (_PANE_WIDTH + _GAP) + _GAP
        self._size = QSize(width, _HEADING + self._pane_height + _GAP)

    def render(self, suffix: str) -> bytes:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        {".svg": self._svg, ".pdf": self._pdf}.get(suffix.lower(), self._png)(buffer)
        return bytes(buffer.data().data())

    def _svg(self, buffer: QBuffer) -> None:
        device = QSvgGenerator()
        device.setOutputDevice(buffer)
        device.setResolution(_DOTS_PER_INCH)
        device.setSize(self._size)
        device.setViewBox(QRectF(0, 0, self._size.width(), self._size.height()))
        device.setTitle(self._title)
        with QPainter(device) as painter:
            self._paint(painter)

    def _pdf(self, buffer: QBuffer) -> None:
        device = QPdfWriter(buffer)
        device.setResolution(_DOTS_PER_INCH)
        device.setPageSize(QPageSize(QSizeF(self._size) / _DOTS_PER_INCH, QPageSize.Unit.Inch))
        device.setPageMargins(QMarginsF())
        with QPainter(device) as painter:
            self._paint(painter)

    def _png(self, buffer: QBuffer) -> None:
        scale = min(3.0, _MOST_PIXELS / self._size.height())
        image = QImage(self._size * scale, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            self._paint(painter)
        image.save(buffer, "PNG")  # type: ignore[call-overload]

    def _paint(self, painter: QPainter) -> None:
        painter.fillRect(0, 0, self._size.width(), self._size.height(), QColor(LIGHT.surface))
        self._heading(painter, self._title, self._size.width())
        painter.translate(_GAP, _HEADING)
        for at, pane in enumerate(self._panes):
            painter.save()
            self._paint_pane(painter, at, pane)
            painter.restore()
            painter.translate(_PANE_WIDTH + _GAP, 0)

    def _paint_pane(self, painter: QPainter, at: int, pane: PaneContent) -> None:
        painter.setPen(QColor(LIGHT.control))
        painter.drawRect(0, 0, _PANE_WIDTH, self._pane_height)
        self._heading(painter, pane.title, _PANE_WIDTH)
        painter.translate(0, _HEADING)
        height = self._sheet.height
        paint_pane(painter, self._sheet, at, LIGHT, QRectF(0, 0, _PANE_WIDTH, height))
        painter.setFont(self._small)
        painter.setPen(QColor(LIGHT.bad))
        below = QRectF(_GAP, height, _PANE_WIDTH - 2 * _GAP, self._pane_height)
        painter.drawText(below, _WRAPPED, _notes(pane))

    def _heading(self, painter: QPainter, text: str, width: int) -> None:
        painter.setFont(self._bold)
        painter.setPen(QColor(LIGHT.text))
        area = QRectF(_GAP, 0, width - 2 * _GAP, _HEADING)
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width - 2 * _GAP)
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)


def _notes(pane: PaneContent) -> str:
    quotes = [
        tr("{tag} not in the utterance: “{quote}”", tag=mark.tag, quote=mark.text)
        for mark in pane.unplaced
    ]
    return "\n".join(filter(None, [pane.notice, *quotes]))


def save_picture(page: ReviewPage) -> None:
    focus, board = page.focus, page.view.board
    if focus is None:
        return
    title = f"{focus.debate.name} · {page.view.title.text()}"
    picture = TranscriptPicture(title, board.text, board.contents, board.text_font())
    name = f"{focus.debate.name}-{focus.utterance.number}"
    if path := ask_to_save(page, tr("Save the side-by-side view"), name, _KINDS):
        if path.suffix.lower() not in _KINDS:
            raise TribunaError(tr("{path}: the name must end in .svg, .pdf or .png.", path=path))
        files.save_picture(path, picture.render(path.suffix))
        page.session.said.emit(tr("Saved {path}.", path=path))
