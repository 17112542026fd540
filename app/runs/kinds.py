"""What each kind of run asks. The module named after a RunKind has `job(workspace, run) -> Job`.

A job is also built for a run that is not stored yet (its id is 0), to estimate its size.
"""

from app.workspace import Workspace
from argumentation.prediction import Run
from llm.job import Job


def job_for(workspace: Workspace, run: Run) -> Job:
    from app.reasoning import job
    from app.runs import span_job

    return (span_job.job if run.kind.value == "spans" else job.job)(workspace, run)
