"""The list of the kinds of run. Whatever differs between them is looked up here."""

from app.runs.kinds import reasoning, spans
from app.runs.kinds.kind import KindOfRun
from app.workspace import Workspace
from argumentation.prediction import Run, RunKind
from llm.job import Job

KINDS: dict[RunKind, KindOfRun] = {
    RunKind.SPANS: spans.KIND,
    RunKind.REASONING: reasoning.KIND,
}


def job_for(workspace: Workspace, run: Run) -> Job:
    return KINDS[run.kind].job(workspace.for_running(), run)
