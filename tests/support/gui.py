"""Drives the window as a user does."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QMessageBox,
    QTabBar,
    QWidget,
)


def settle(qtbot, window, timeout=60_000):
    """Wait for all background work and its results."""
    qtbot.waitUntil(lambda: window.session.tasks.idle, timeout=timeout)
    QApplication.processEvents()


def settled_page(qtbot, window, key):
    page = window.show_page(key)
    settle(qtbot, window)
    return page


def dispose(window):
    for dialog in window.findChildren(QDialog):
        dialog.close()
    window.session.tasks.close()
    window.close()
    window.deleteLater()


def click(parent, text):
    """Click the visible button with that text."""
    buttons = parent.findChildren(QAbstractButton)
    found = [b for b in buttons if b.text().replace("&", "") == text and b.isVisible()]
    assert found, f"no button {text!r} among {[b.text() for b in buttons if b.isVisible()]}"
    assert found[0].isEnabled(), f"{text!r} is disabled"
    QTest.mouseClick(found[0], Qt.MouseButton.LeftButton)


def shown_text(parent):
    return "\n".join(label.text() for label in parent.findChildren(QLabel) if label.isVisible())


def answer_dialog(*answers):
    """Call each function with the next modal dialog to open; the function must close it."""
    waiting, seen = list(answers), []

    def poll():
        dialog = QApplication.activeModalWidget()
        if dialog is None or dialog in seen:
            poll.tries += 1
            if poll.tries < 3000:
                QTimer.singleShot(10, poll)
            return
        seen.append(dialog)
        answer = waiting.pop(0)
        if waiting:
            QTimer.singleShot(10, poll)
        try:
            answer(dialog)
        except BaseException:
            dialog.reject()
            raise

    poll.tries = 0
    QTimer.singleShot(0, poll)


def choose_file(path):
    """An answer for a file dialog."""

    def answer(dialog):
        from PySide6.QtWidgets import QLineEdit

        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    return answer


def take_message(qtbot):
    """Wait for an error or a notice, close it and return its text."""
    qtbot.waitUntil(lambda: isinstance(QApplication.activeModalWidget(), QMessageBox))
    box = QApplication.activeModalWidget()
    text = box.text()
    box.accept()
    return text


def table_texts(table):
    model = table.model()
    columns = range(model.columnCount())
    return [[model.index(row, at).data() for at in columns] for row in range(model.rowCount())]


_PROPERTIES = ("text", "plainText", "toolTip", "windowTitle", "accessibleName", "title")
_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)


def texts_in(parent):
    """All that is in sight, or a click or a hover away."""
    yield from (action.text() for action in parent.findChildren(QAction))
    for widget in filter(QWidget.isVisible, parent.findChildren(QWidget)):
        yield from (str(widget.property(name)) for name in _PROPERTIES)
        if isinstance(widget, QTabBar):
            yield from map(widget.tabText, range(widget.count()))
        if isinstance(widget, QAbstractItemView | QComboBox):
            yield from texts_of(widget.model())


def texts_of(model):
    row = 0
    while model is not None and model.hasIndex(row, 0):
        column = 0
        while model.hasIndex(row, column):
            for role in _ROLES:
                yield str(model.index(row, column).data(role))
                yield str(model.headerData(column, Qt.Orientation.Horizontal, role))
            column += 1
        row += 1
