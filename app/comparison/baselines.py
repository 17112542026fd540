"""Baselines worked out on the spot, so that no table lacks them and no project is written to."""

from app.workspace import Workspace
from argumentation.prediction import BASELINE, Predictions, Run, RunState
from argumentation.progress import Progress
from llm import baselines
from llm.baseline import Library

_INSTANT = ("whole-turn", "cues")
"""Those that learn nothing."""


def unstored_baselines() -> list[Run]:
    """Their ids are negative, so they are no stored run's."""
    return [
        Run(name, BASELINE, name, state=RunState.DONE, id=-at)
        for at, name in enumerate(_INSTANT, 1)
    ]


def is_stored(run: Run) -> bool:
    return run.id > 0


def predictions_of(
    workspace: Workspace, run: Run, debate_id: int, as_imported: bool
) -> Predictions:
    if is_stored(run):
        return workspace.predictions(run, debate_id, as_imported)
    predictor = baselines.prepare(run.model, Library([], workspace.debate), Progress())
    return baselines.predict(predictor, workspace.debate(debate_id, as_imported=as_imported))
