"""Edits gold in Review with the mouse and the keyboard."""

from PySide6.QtCore import QEvent, QEventLoop, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.scoring import count_run
from tests.support import gui
from widgets.shell.main_window import MainWindow

LEFT = Qt.MouseButton.LeftButton


def await_writer():
    """Let what the last key or click asked for be stored and shown."""
    for window in QApplication.topLevelWidgets():
        while isinstance(window, MainWindow) and window.session.tasks.writing:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def click(parent, text):
    gui.click(parent, text)
    await_writer()


def trigger(window, key):
    window.menus.trigger(key)
    await_writer()


def point(page, offset):
    """On the left edge of that character, in any pane."""
    box = page.view.board.sheet.boxes((offset, offset + 1))[0]
    box.translate(0, -page.view.board.scroll_bar.value())
    return box.topLeft().toPoint() + (box.bottomLeft() - box.topLeft()).toPoint() / 2


def drag(canvas, start, end):
    canvas.setFocus()
    QTest.mousePress(canvas, LEFT, pos=start)
    QTest.mouseMove(canvas, end)
    QTest.mouseRelease(canvas, LEFT, pos=end)
    await_writer()


def select_words(page, words):
    start = page.focus.utterance.text.index(words)
    drag(page.view.board.gold, point(page, start + 1), point(page, start + len(words) - 1))


def click_word(page, word, pane=0):
    canvas = page.view.board.panes[pane].canvas
    canvas.setFocus()
    QTest.mouseClick(canvas, LEFT, pos=point(page, page.focus.utterance.text.index(word) + 1))


def press(page, keys):
    window = page.main
    # With no window manager, a closed dialog keeps the keyboard until it is deleted.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()
    if QApplication.activeWindow() is not window:
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
    QTest.keySequence(QApplication.focusWidget(), keys)
    await_writer()


def stored(workspace, debate, layer=None):
    """The gold as the project has it: (label, words), sorted."""
    now = workspace.debate(debate.id, layer)
    return sorted((span.label, now.text_of(span)) for span in now.gold.spans)


def tally(window, run, label):
    (debate,) = count_run(window.session.workspace, run, window.session.rule)
    counts = debate.counts[label]
    return counts.tp, counts.fp, counts.fn


def said(window):
    return window.statusBar().message.text()
