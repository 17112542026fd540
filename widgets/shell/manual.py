"""Shows the manual in a window of its own, so that it can stay open beside the work."""

import re
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from app.shell import manual
from base.i18n import tr
from widgets.common.controls import column, line_edit, named, row
from widgets.common.dialogs import Dialog

_PICTURE_WIDTH = 700


class Manual(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Manual"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._titles = manual.pages()
        self.contents = named(QListWidget(), tr("Pages"))
        self.contents.addItems(list(self._titles.values()))
        self.contents.setFixedWidth(230)
        self.contents.setWordWrap(True)
        self.text = named(_Page(), tr("Manual"))
        self.search = line_edit(tr("Find in the manual"), tr("Find in the manual"))
        self.lay_out(row(column(self.search, self.contents), self.text))
        self.search.setFixedWidth(230)
        self.main_button.setDefault(False)
        self.resize(1040, 620)
        self.contents.currentRowChanged.connect(lambda at: self.open_page([*self._titles][at]))
        self.text.anchorClicked.connect(self._follow)
        self.search.returnPressed.connect(self._find_next)
        self.contents.setCurrentRow(0)

    def open_page(self, path: Path, heading: str = "") -> None:
        self.text.show_page(path, heading)
        if path in self._titles:
            with QSignalBlocker(self.contents):
                self.contents.setCurrentRow([*self._titles].index(path))

    def _follow(self, link: QUrl) -> None:
        if not link.isRelative():
            QDesktopServices.openUrl(link)
        elif not link.path():
            self.text.scroll_to(link.fragment())
        elif (path := manual.FOLDER / link.path()).is_file():
            self.open_page(path, link.fragment())

    def _find_next(self) -> None:
        """Go to the next place with these words, on this page or a later one."""
        words, first = self.search.text(), self.contents.currentRow()
        for step in range(1, len(self._titles) + 2):
            if not words or self.text.find(words):
                return
            self.open_page([*self._titles][(first + step) % len(self._titles)])


class _Page(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setOpenLinks(False)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(12)

    def show_page(self, path: Path, heading: str) -> None:
        self.setMarkdown(path.read_text("utf-8"))
        self._space_out()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.scroll_to(heading)

    def scroll_to(self, heading: str) -> None:
        """Bring to the top the heading that a link's `#part` names."""
        block = self.document().begin()
        while heading and block.isValid():
            name = re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-")
            if block.blockFormat().headingLevel() and name == heading:
                top = self.document().documentLayout().blockBoundingRect(block).top()
                self.verticalScrollBar().setValue(round(top))
                return
            block = block.next()

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        if kind != QTextDocument.ResourceType.ImageResource:
            return None
        picture = QImage(str(manual.FOLDER / QUrl(name).path()))
        width = min(picture.width(), round(_PICTURE_WIDTH * self.devicePixelRatio()))
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(self.devicePixelRatio())
        return picture

    def _space_out(self) -> None:
        """Give headings and tables the room that Qt's Markdown leaves out."""
        block = self.document().begin()
        while block.isValid():
            if (style := block.blockFormat()).headingLevel() > 1:
                style.setTopMargin(18)
                style.setBottomMargin(6)
                QTextCursor(block).setBlockFormat(style)
            block = block.next()
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                grid = frame.format()
                grid.setCellPadding(4)
                grid.setBottomMargin(10)
                grid.setBorderCollapse(False)
                grid.setBorder(0.5)
                grid.setCellSpacing(0)
                grid.setBorderStyle(grid.BorderStyle.BorderStyle_Solid)
                grid.setBorderBrush(self.palette().mid())
                frame.setFormat(grid)
