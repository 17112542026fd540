"""Killed at any moment, the project opens with everything that was confirmed, and no half of more.

TRIBUNA_KILLS=20 gives each kind of work that many kills.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from app.workspace import Workspace
from argumentation.prediction import RunState
from storage.db.revisions import history
from tests.support import victim

SEEDS = range(int(os.environ.get("TRIBUNA_KILLS", "1")))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "project" / "killed.tribuna"


def kill(work, path, seed):
    """Returns how many steps were confirmed. Every third kill comes during the first."""
    random = Random(f"{work} {seed}")
    command = [sys.executable, "-m", "tests.support.victim", work, path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], **pipes) as process:
        try:
            lines = [process.stdout.readline() for _ in range(1 if seed % 3 == 2 else 3)]
            time.sleep(random.uniform(0, 0.6))
            assert process.poll() is None
        finally:
            process.kill()
        lines += process.stdout.readlines()
    if path.exists():
        with Workspace.open(path, create=True) as workspace, workspace.project.read() as connection:
            assert connection.exec_driver_sql("PRAGMA integrity_check").all() == [("ok",)]
            assert connection.exec_driver_sql("PRAGMA foreign_key_check").all() == []
    return len(lines) - 1


@pytest.mark.parametrize("seed", [*SEEDS, -1])
def test_during_import(path, seed):
    confirmed = kill("imports", path, seed)
    victim.imports(path, 0)
    with Workspace.open(path) as workspace:
        debates = [workspace.debate(info.id) for info in workspace.debates()]
    assert len(debates) - 2 in (2 * confirmed, 2 * confirmed + 2)
    sizes = {(len(debate.utterances), len(debate.gold.spans)) for debate in debates}
    assert sizes == {(victim.TURNS, 2 * victim.TURNS)}


@pytest.mark.parametrize("seed", SEEDS)
def test_during_runs(path, seed, cli):
    victim.imports(path, 0)
    confirmed = kill("runs", path, seed)
    victim.runs(path, 0)
    with Workspace.open(path) as workspace:
        *runs, whole = workspace.runs()
        assert [run.state for run in runs[:confirmed]] == [RunState.DONE] * confirmed
        for run in runs[confirmed:]:
            assert cli("resume", path, run.name).status == 0
        for debate_id in (1, 2):
            expected = workspace.predictions(whole, debate_id)
            assert all(workspace.predictions(run, debate_id) == expected for run in runs)


@pytest.mark.parametrize("seed", SEEDS)
def test_during_edits(path, seed):
    victim.imports(path, 0)
    confirmed = kill("edits", path, seed)
    with Workspace.open(path) as workspace:
        debate, revisions = workspace.debate(1), history(workspace.project, 1)
    assert debate.revision == len(revisions) - 1 in (confirmed, confirmed + 1)
    assert debate.utterance(0).text.count("Bom") == debate.revision
    words = [debate.text_of(span) for span in debate.gold.spans_in(0)]
    assert words == ["A IA é útil,", "porque poupa tempo."]
    assert [own.name for own in path.parent.glob("killed*")] == [path.name]
