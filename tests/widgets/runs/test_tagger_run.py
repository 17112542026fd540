from app.runs.models import ModelChoice
from argumentation.prediction import RunState
from tests.support.builders import store
from tests.support.gui import click, settle, take_message
from tests.support.running_gui import open_run_dialog
from tests.support.tagging import patterned_debate


def start_tagger(qtbot, workspace, open_window, debates):
    for seed in range(debates):
        store(workspace, patterned_debate(seed))
    window = open_window()
    dialog = open_run_dialog(qtbot, window)
    dialog.picker.baselines.tick([ModelChoice("baseline", "tagger")])
    click(dialog, "Start")
    qtbot.waitUntil(dialog.isHidden, timeout=30_000)
    settle(qtbot, window)
    return window


def test_the_tagger_appears_as_a_run(qtbot, workspace, open_window):
    window = start_tagger(qtbot, workspace, open_window, debates=3)
    walk = window.page("review").walk
    qtbot.waitUntil(lambda: bool(walk.active and walk.active.answers(0)))
    assert walk.active.answers(0)["claim"].quotes[0].text.startswith("Sustento")
    assert [run.state for run in workspace.runs()] == [RunState.DONE]


def test_too_little_gold_is_said(qtbot, workspace, open_window):
    start_tagger(qtbot, workspace, open_window, debates=1)
    assert "too little gold" in take_message(qtbot)
