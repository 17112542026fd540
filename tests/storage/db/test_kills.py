"""Killed at any moment, the project opens with everything that was confirmed, and no half of more.

TRIBUNA_KILLS=60 gives each of the five kinds of work that many kills.
"""

import multiprocessing
import os
import time
from contextlib import suppress
from random import Random

import pytest

from app.workspace import Workspace
from argumentation.prediction import RunState
from storage.db.revisions import history
from tests.support import victim
from tests.support.fake_server import FakeServer

SEEDS = range(int(os.environ.get("TRIBUNA_KILLS", "1")))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "project" / "killed.tribuna"


def processes():
    """Where it can be had, a server that has done the imports starts a victim in no time."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    multiprocessing.set_forkserver_preload([victim.__name__, "alembic.command", "ollama"])
    return multiprocessing.get_context("forkserver")


def kill(work, path, seed, steps=2):
    """Returns how many steps were confirmed. Every third kill comes soon after the start."""
    random, context = Random(f"{work.__name__} {seed}"), processes()
    reports, pipe = context.Pipe(duplex=False)
    process = context.Process(target=victim.work_until_killed, args=(work, path, pipe))
    with reports, pipe:
        process.start()
        pipe.close()
        try:
            confirmed = [reports.recv() for _ in range(1 if seed % 3 == 2 else 1 + steps)]
            time.sleep(random.uniform(0, 0.6))
            assert process.is_alive()
        finally:
            process.kill()
            process.join()
        with suppress(EOFError, OSError):
            while True:
                confirmed.append(reports.recv())
    if path.exists():
        with Workspace.open(path, create=True) as workspace, workspace.project.read() as connection:
            assert connection.exec_driver_sql("PRAGMA integrity_check").all() == [("ok",)]
            assert connection.exec_driver_sql("PRAGMA foreign_key_check").all() == []
    return confirmed[-1]


@pytest.mark.parametrize("seed", [*SEEDS, -1])
def test_during_import(path, seed):
    confirmed = kill(victim.imports, path, seed)
    victim.imports(path, 0)
    with Workspace.open(path) as workspace:
        debates = [workspace.debate(info.id) for info in workspace.debates()]
    assert len(debates) - 2 in (2 * confirmed, 2 * confirmed + 2)
    sizes = {(len(debate.utterances), len(debate.gold.spans)) for debate in debates}
    assert sizes == {(victim.TURNS, 2 * victim.TURNS)}


@pytest.mark.parametrize("seed", SEEDS)
def test_during_runs(path, seed, cli):
    victim.imports(path, 0)
    confirmed = kill(victim.runs, path, seed)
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
    confirmed = kill(victim.edits, path, seed)
    with Workspace.open(path) as workspace:
        debate, revisions = workspace.debate(1), history(workspace.project, 1)
    assert debate.revision == len(revisions) - 1 in (confirmed, confirmed + 1)
    assert debate.utterance(0).text.count("Bom") == debate.revision
    words = [debate.text_of(span) for span in debate.gold.spans_in(0)]
    assert words == ["A IA é útil,", "porque poupa tempo."]
    assert [file.name for file in path.parent.glob("killed*")] == [path.name]


@pytest.mark.parametrize("seed", SEEDS)
def test_during_a_models_run(path, seed, cli):
    victim.imports(path, 0)
    answer = '{"argument": [], "premise": [], "evidence": [], "claim": ["A IA é útil,"]}'
    with FakeServer(lambda _: answer) as server:
        path.with_name("server").write_text(server.url, encoding="ascii")
        kill(victim.replies, path, seed, steps=0)
        with Workspace.open(path) as workspace:
            runs = workspace.runs()
        for run in runs:
            assert cli("resume", path, run.name).status == 0
    # Only the one request that was on its way is asked again.
    assert len(server.calls) - 2 * victim.TURNS * len(runs) in (0, 1)
    assert len(cli("export", path, "predictions").rows) == 2 * victim.TURNS * len(runs)


@pytest.mark.parametrize("seed", SEEDS)
def test_during_migrations(path, seed, cli):
    path.parent.mkdir()
    confirmed = kill(victim.migrations, path, seed, steps=0)
    victim.migrations(path, 0)
    # The last copy, with the backup that was made of it if that was finished.
    for copy in path.parent.glob(f"old{confirmed + 1}.*tribuna"):
        if "unfinished" not in copy.name:
            for table in ("gold", "predictions", "verdicts"):
                assert cli("export", copy, table) == cli("export", path.with_stem("old0"), table)
