"""Workers only make long work shorter: whatever becomes of them, the results are the same."""

import os
import subprocess
import sys
import time
from dataclasses import replace
from functools import partial
from unittest.mock import patch

import pytest

from app import passes, workers
from app import workspace as workspaces
from app.blocks import Section
from app.charts import Bars, Point, Series
from app.charts.rendering import for_paper
from app.compare import Choice
from app.reports.drawings import Drawings
from app.reports.writing import write_report
from app.tables import Selection
from app.workers import Crew, Errand
from base import i18n
from base.errors import Stopped
from base.progress import Progress
from metrics.counts import Rule
from tests.support.comparing import fill
from tests.support.deriving import afresh, edit, figures


@pytest.fixture(autouse=True)
def started(no_workers, monkeypatch):
    """One real worker for every pass, however short; and the processes that were started."""
    processes = []

    def start(*arguments, start=subprocess.Popen, **options):
        processes.append(start(*arguments, **options))
        return processes[-1]

    monkeypatch.setattr(workers, "spare_cores", lambda: 1)
    monkeypatch.setattr(passes, "_WORTH_SECONDS", 0)
    monkeypatch.setattr(subprocess, "Popen", start)
    yield processes
    assert all(process.returncode is not None for process in processes)


def wait_for(errand):
    deadline = time.monotonic() + 120
    while not errand.delivered:
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def patient(monkeypatch):
    """This process leaves all errands to a worker that has started, however slow that is."""
    reach = Crew.reach

    def wait(crew, errand, progress):
        return wait_for(errand) if crew.started else reach(crew, errand, progress)

    monkeypatch.setattr(Crew, "reach", wait)


def test_a_worker_does_an_errand_in_its_own_process_and_may_print(started):
    with Crew() as crew:
        crew.start()
        crew.add(Errand(print, partial(print, "chatter")))
        wait_for(errand := crew.add(Errand(os.getpid, os.getpid)))
    assert errand.value() != os.getpid()
    assert len(started) == 1


@pytest.mark.parametrize("fault", [partial(int, "x"), partial(os._exit, 3)])
def test_what_a_failed_worker_took_is_done_here(started, fault):
    with Crew(at_once=2) as crew:
        errands = [crew.add(Errand(partial(abs, -n), fault)) for n in range(5)]
        crew.start()
        assert started[0].wait(120) != 0
        for errand in errands:
            crew.reach(errand, Progress())
        assert [errand.value() for errand in errands] == [0, 1, 2, 3, 4]


def test_work_goes_on_where_no_worker_can_start(monkeypatch, tmp_path, started):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    with Crew() as crew:
        crew.start()
        crew.reach(errand := crew.add(Errand(os.getpid, os.getpid)), Progress())
    assert (errand.value(), started) == (os.getpid(), [])


def test_a_worker_ends_when_the_program_that_started_it_is_gone(started):
    with Crew() as crew:
        crew.start()
        wait_for(crew.add(Errand(int, int)))
        started[0].stdin.close()
        assert started[0].wait(120) == 0


def test_figures_from_a_worker_are_those_of_scoring_afresh(workspace, patient):
    fill(workspace, debates=6)
    with patch.object(workspaces, "match_packed", wraps=workspaces.match_packed) as matched:
        found = figures(workspace, Rule())
    assert matched.call_count == 3 * len(workspace.runs())
    assert found == afresh(workspace, Rule())


def test_a_worker_that_sees_a_later_edit_changes_no_figure(workspace, patient, started):
    debates, _ = fill(workspace, debates=6)
    before = afresh(workspace, Rule())
    with workspace.project.read(), workspaces.Workspace.open(workspace.project.path) as other:
        workspace.debates()
        edit(other.within([debates[4].id, debates[5].id]), "retype", 1)
        assert figures(workspace, Rule()) == before
    assert started
    assert before != figures(workspace, Rule()) == afresh(workspace, Rule())


def test_a_project_that_is_scored_already_starts_no_worker(workspace, started):
    fill(workspace, debates=6)
    Selection(workspace).match_runs()
    edit(workspace, "delete", 0)
    Selection(workspace).match_runs()
    assert len(started) == 1


def test_stop_ends_the_workers(workspace, started):
    fill(workspace, debates=6)
    progress = Progress(lambda *_: started and progress.stop())
    with pytest.raises(Stopped):
        Selection(workspace, progress=progress).match_runs()
    assert started[0].returncode is not None


def test_a_worker_draws_a_chart_with_the_decimal_mark_of_the_window(patient, monkeypatch):
    chart = Bars("F1", [("claim", "")], [Series("heron", [Point(0.25, (0.1, 0.4))])])
    monkeypatch.setattr(i18n, "_language", "pt")
    with Drawings(["svg"], Progress()) as drawings:
        drawings.expect(Section("", [chart, other := replace(chart, signed=True)]))
        drawn = [drawings(chart, "svg"), drawings(other, "svg")]
    assert drawn == [for_paper(chart, "svg"), for_paper(other, "svg")]
    assert b"0,25" in drawn[0]


def test_a_report_is_the_same_with_workers_and_without(workspace, patient, tmp_path):
    fill(workspace, debates=5, names=("heron",))
    write_report(Selection(workspace), Choice(), tmp_path / "shared.html")
    with (
        patch.object(Crew, "start"),
        patch("storage.derived.DerivedStore.get", lambda _, key, version, compute: compute()),
    ):
        write_report(Selection(workspace), Choice(), tmp_path / "alone.html")
    assert (tmp_path / "shared.html").read_bytes() == (tmp_path / "alone.html").read_bytes()
