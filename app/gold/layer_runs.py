"""A second annotator's gold layer, which every view and table treats as a run."""

from app.workspace import Workspace
from argumentation.prediction import LAYER, Run, RunState
from storage.db.layers import ensure_layer
from storage.db.runs import add_run, free_name


def ensure_layer_run(workspace: Workspace, name: str) -> Run:
    """The run that stands for the layer of that name. Creates both where they are missing."""
    project = workspace.project
    with project.write():
        ensure_layer(project, name)
        for run in workspace.runs():
            if run.provider == LAYER and run.model == name:
                return run
        return add_run(project, Run(free_name(project, name), LAYER, name, state=RunState.DONE), {})
