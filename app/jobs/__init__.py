"""What each kind of run asks. The module named after a RunKind has `job(workspace, run) -> Job`.

A job is also built for a run that is not stored yet (its id is 0), to estimate its size.
"""

from importlib import import_module

from app.workspace import Workspace
from argumentation.prediction import Run
from llm.job import Job


def job_for(workspace: Workspace, run: Run) -> Job:
    job: Job = import_module(f"{__name__}.{run.kind.value}").job(workspace, run)
    return job
