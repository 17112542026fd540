import gc
import threading
import traceback
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

import widgets
from storage.db.project import Project
from tests.support.gui import dispose
from widgets.shell.application import prepare
from widgets.shell.features import FEATURES
from widgets.shell.main_window import MainWindow
from widgets.shell.session import Session

TESTS = Path(__file__).parents[1]


@pytest.fixture(scope="session")
def application(qapp, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRIBUNA_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setattr("widgets.shell.appearance.QLocale.system", lambda: _english())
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


@pytest.fixture(autouse=True)
def one_writer(monkeypatch):
    """A write that the window makes on its own thread fails the test: it could freeze it."""
    write, folder, made = Project.write, str(Path(widgets.__file__).parent), []

    def watched(project, *change):
        if threading.current_thread() is threading.main_thread():
            for frame in reversed(traceback.extract_stack()[:-1]):
                # A project and the sample are made before they have a window; tests may write too.
                if frame.name in ("_migrate", "ensure_sample") or frame.filename.startswith(
                    str(TESTS)
                ):
                    break
                if frame.filename.startswith(folder):
                    made.append(f"{frame.filename}:{frame.lineno}")
                    break
        return write(project, *change)

    monkeypatch.setattr(Project, "write", watched)
    yield
    assert not made


@pytest.fixture
def open_window(qtbot, workspace, no_leaks):
    """Call it once the test has filled the project."""
    windows = []

    def open_():
        window = MainWindow(Session(workspace), FEATURES)
        windows.append(window)
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield open_
    for window in windows:
        dispose(window)
