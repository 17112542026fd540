"""Drives the window as a user does."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QMessageBox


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
