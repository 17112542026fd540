"""One pass over the debates. Where it is long, workers fill the store of derived results ahead.

They hand over nothing else, and each result is kept under the version that it was made from. So a
worker that sees a later state of the project cannot change a figure.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from app.workers import Crew, Errand
from app.workspace import Workspace
from argumentation.debate import DebateInfo
from argumentation.prediction import Run
from base.progress import Progress
from storage.db.project import Project, is_writing

Job = Callable[[Workspace, int, Sequence[Run]], object]
"""Keeps what is needed of the debate with that id, and of its runs. It must pickle.

It reads all else about the debate from the workspace that it is given.
"""
Covered = tuple[DebateInfo, list[Run]]
"""A debate, and those of the runs that cover it."""

_TRIAL_DEBATES = 3
_WORTH_SECONDS = 1.0
"""A worker takes about half a second to start, so a shorter pass is left to this process."""
_DEBATES_AT_ONCE = 3


def with_runs(
    workspace: Workspace, debates: Sequence[DebateInfo], runs: Sequence[Run]
) -> list[Covered]:
    covered = [(run, workspace.covered_by(run)) for run in runs]
    return [(info, [run for run, ids in covered if info.id in ids]) for info in debates]


def each_debate(
    workspace: Workspace,
    debates: Sequence[DebateInfo],
    runs: Sequence[Run],
    job: Job,
    progress: Progress,
) -> Iterator[Covered]:
    """Yield each debate with its runs, in order, while `job` is done ahead for later ones.

    The caller then finds a debate's results in the store, or derives them as usual.
    """
    parts, pace = with_runs(workspace, debates, runs), _Pace(workspace)
    here, elsewhere = partial(_do, workspace, job), partial(_do_beside, workspace.project.path, job)
    with Crew(_DEBATES_AT_ONCE) as crew:
        errands = [
            crew.add(
                Errand(partial(here, info.id, covering), partial(elsewhere, info.id, covering))
            )
            for info, covering in parts
        ]
        for at, part in enumerate(progress.track(parts)):
            if not crew.started and pace.is_worth_sharing(at, len(parts) - at):
                crew.start()
            crew.reach(errands[at], progress)
            yield part


class _Pace:
    """Times the debates that were not in the store, to tell how long the rest will take."""

    def __init__(self, workspace: Workspace) -> None:
        self._store = workspace.derived
        self._last = (self._store.computed, time.monotonic())
        self._seconds: list[float] = []

    def is_worth_sharing(self, done: int, left: int) -> bool:
        computed, since = self._last
        self._last = (self._store.computed, time.monotonic())
        if self._last[0] != computed:
            self._seconds.append(self._last[1] - since)
        # A worker cannot see what is not committed.
        if len(self._seconds) < _TRIAL_DEBATES or is_writing():
            return False
        # The first also pays for loading libraries.
        return sum(self._seconds[1:]) / (done - 1) * left > _WORTH_SECONDS


def _do(workspace: Workspace, job: Job, debate_id: int, runs: Sequence[Run]) -> None:
    with workspace.project.read():
        job(workspace, debate_id, runs)


def _do_beside(path: Path, job: Job, debate_id: int, runs: Sequence[Run]) -> None:
    workspace = _opened_beside(path)
    _do(workspace, job, debate_id, runs)
    workspace.derived.flush()


@cache
def _opened_beside(path: Path) -> Workspace:
    return Workspace(Project(path, beside=True))
