"""Baselines worked out on the spot, so that no table lacks them. They are stored on request."""

from collections.abc import Sequence
from dataclasses import replace

from app.memo import Memo
from app.runs.baselines import predict_baseline
from app.workspace import Workspace
from argumentation.prediction import BASELINE, Predictions, Run, RunState
from base.progress import Progress
from llm import baselines
from llm.baselines.base import Library
from metrics.matching import PackedCells, match_packed
from storage.db.runs import add_run, free_name, update_run

_INSTANT = ("whole-turn", "cues")
"""Those that learn nothing."""
_predicted: Memo[Predictions] = Memo(4)


def unstored_baselines() -> list[Run]:
    """Return the baselines as runs with negative ids, which no stored run has."""
    return [
        Run(name, BASELINE, name, state=RunState.DONE, id=-at)
        for at, name in enumerate(_INSTANT, 1)
    ]


def is_stored(run: Run) -> bool:
    return run.id > 0


def predictions_of(
    workspace: Workspace, run: Run, debate_id: int, as_imported: bool
) -> Predictions:
    """Return a stored run's predictions for a debate, or work out a baseline's."""
    if is_stored(run):
        return workspace.predictions(run, debate_id, as_imported)

    def predict() -> Predictions:
        predictor = baselines.prepare(run.model, Library([], workspace.debate), Progress())
        return baselines.predict(predictor, workspace.debate(debate_id, as_imported=as_imported))

    key = (run.id, debate_id, as_imported)
    return _predicted.get(key, workspace.version(None, debate_id), predict)


def cells_of(
    workspace: Workspace, run: Run, debate_id: int, as_imported: bool
) -> tuple[PackedCells, tuple[int, ...]]:
    """Return what `Workspace.packed` does, for a baseline that is not stored too."""
    if is_stored(run):
        return workspace.packed(run, debate_id, as_imported)

    def match() -> PackedCells:
        gold = workspace.gold_texts(debate_id, as_imported)
        return match_packed(gold, predictions_of(workspace, run, debate_id, as_imported))

    return workspace.keep(("baseline", run.model, as_imported), (), debate_id, match), ()


def store_baselines(
    workspace: Workspace, runs: Sequence[Run], corpus: str, progress: Progress
) -> None:
    """Run, on the whole corpus, those of `runs` that are not stored yet."""
    project = workspace.project
    targets = {info.id: None for info in workspace.open_debates() if info.corpus == corpus}
    for run in (run for run in runs if not is_stored(run)):
        # Stopped until it is done, so that an interrupted one can be resumed.
        new = replace(run, name=free_name(project, run.name), state=RunState.STOPPED, id=0)
        stored = add_run(project, new, targets)
        predict_baseline(workspace, stored, progress)
        update_run(project, stored.id, state=RunState.DONE)
