from app.workspace import Workspace
from argumentation.verdicts import Verdict
from base.changes import Change
from tests.support.gui import settle
from tests.support.judging import fill, judge


def test_the_window_notices_a_verdict_from_another_program(qtbot, workspace, open_window):
    _, run, _ = fill(workspace)
    window, heard = open_window(), []
    settle(qtbot, window)
    window.session.changed.connect(heard.append)
    with Workspace.open(workspace.project.path) as other:
        judge(other, run, 0, "claim", next(iter(Verdict)))
    qtbot.waitUntil(lambda: bool(heard), timeout=30_000)
    assert heard == [Change.VERDICTS]
