import gc
import threading

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from app.window.application import prepare
from app.window.main_window import MainWindow
from app.window.session import Session
from tests.support.gui import dispose


@pytest.fixture(scope="session")
def application(qapp, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRIBUNA_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setattr("app.window.appearance.QLocale.system", lambda: _english())
        prepare(qapp)
    return qapp


def _english():
    from PySide6.QtCore import QLocale

    return QLocale("en_US")


@pytest.fixture(autouse=True)
def no_leaks(application):
    """A thread or a window that outlives its test fails it."""
    before = set(threading.enumerate())
    gc.disable()  # As in the program: no worker thread may free a Qt object.
    yield
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    gc.enable()
    shown = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
    for widget in shown:
        widget.hide()
    assert not shown
    for thread in set(threading.enumerate()) - before:
        thread.join(2)
        assert not thread.is_alive(), thread


@pytest.fixture
def open_window(qtbot, workspace, no_leaks):
    """Call it once the test has filled the project."""
    windows = []

    def open_():
        window = MainWindow(Session(workspace))
        windows.append(window)
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield open_
    for window in windows:
        dispose(window)
