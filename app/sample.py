"""The project that the first start opens."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from app.shell import preferences
from app.workspace import Workspace
from argumentation.prediction import BASELINE, Run, RunState
from base.errors import TribunaError
from base.i18n import tr
from storage.db.project import SUFFIX
from storage.db.runs import add_run
from storage.paths import numbered_path

_BASELINES = ("whole-turn", "cues")


def sample_path() -> Path:
    return preferences.home() / f"sample{SUFFIX}"


def ensure_sample(anew: bool = False) -> Path:
    """Return the sample project, built once so that the user's changes to it last."""
    path = sample_path()
    if path.exists() and not anew:
        return path
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".sample-", dir=path.parent) as folder:
            draft = Path(folder) / path.name
            _build(draft)
            if anew:
                _set_aside(path)
            _publish(draft, path)
    except OSError as error:
        message = tr("Cannot write {path}: {cause}.", path=path, cause=error.strerror or error)
        raise TribunaError(message) from error
    return path


def _set_aside(path: Path) -> None:
    """Rename a sample that will not open, since it may still hold the user's changes."""
    kept = numbered_path(path)
    for side in ("", "-wal", "-shm"):
        with suppress(OSError):
            Path(f"{path}{side}").rename(f"{kept}{side}")


def _build(path: Path) -> None:
    from app.runs.baselines import predict_baseline
    from storage.db.revisions import add_debate
    from storage.sample import sample_debate

    with Workspace.open(path, create=True) as workspace, workspace.project.write():
        debate_id = add_debate(workspace.project, sample_debate())
        for name in _BASELINES:
            run = Run(f"{BASELINE}:{name}", BASELINE, name, state=RunState.DONE)
            predict_baseline(workspace, add_run(workspace.project, run, {debate_id: None}))


def _publish(draft: Path, path: Path) -> None:
    """Put the whole draft in place: by a link, which spares a quicker window's sample."""
    with suppress(OSError):
        os.link(draft, path)
    if not path.exists():
        draft.replace(path)
