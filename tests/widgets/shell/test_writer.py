"""The window's one writer: in order, off the window's thread, and telling what changed."""

import threading

import pytest

from app.shell.undo import first_step
from app.workspace import Workspace
from base.changes import Change
from base.errors import TribunaError
from tests.support.builders import make_debate, store, store_run
from tests.support.gui import settle

TURN = ("Ana", "A IA ajuda.", {"claim": ["A IA ajuda"]})


@pytest.fixture
def window(open_window, qtbot):
    window = open_window()
    settle(qtbot, window)
    return window


def test_writes_and_undo_wait_in_order_behind_a_long_one(window, qtbot):
    session, release, made, said = window.session, threading.Event(), [], []
    session.said.connect(said.append)
    session.write(lambda _: release.wait(60), title="Importing")
    for n in (1, 2):
        session.perform(lambda n=n: first_step("Add", lambda: made.append(n), made.pop))
    window.menus.trigger("undo")
    assert (made, said[0]) == ([], "This will be saved after “Importing”.")
    release.set()
    settle(qtbot, window)
    assert made == [1]


def test_the_views_hear_what_was_committed_and_no_more(window, workspace, qtbot):
    debate, heard = store(workspace, make_debate(TURN)), []

    def refused(_):
        with workspace.project.write():
            store(workspace, make_debate(TURN, name="second"))
            raise TribunaError("No.")

    window.session.write(refused, on_error=lambda error: heard.append(str(error)))
    window.session.write(
        lambda _: workspace.perform(lambda: store_run(workspace, "r", (debate, {0: {}}))).change,
        heard.append,
    )
    settle(qtbot, window)
    assert heard == ["No.", Change.RUNS | Change.RESULTS]


def test_closing_finishes_the_edits_that_wait(window, workspace):
    release = threading.Event()
    long = window.session.write(lambda _: release.wait(60), title="Importing")
    long.progress.on_stop(release.set)
    window.session.write(lambda _: store(workspace, make_debate(TURN)))
    window.session.close()
    with Workspace.open(workspace.project.path) as reopened:
        assert [info.name for info in reopened.debates()] == ["debate"]
