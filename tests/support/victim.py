"""Work on a project that goes on until it is killed, and reports each step once it is saved."""

import shutil
from itertools import count
from pathlib import Path

from app.cli.main import run_command_line
from app.gold.edits import store_edit
from app.importing.debates import import_into
from app.workspace import Workspace
from argumentation.editing.text import correct_text
from tests.support.corpus_files import row, write_debiss

RELEASED = Path(__file__).parents[1] / "fixtures" / "format-0006" / "project.tribuna"
TURNS = 60
TEXT = "A IA é útil, porque poupa tempo."


def corpus(folder, step):
    """Two debates, which are imported together or not at all."""
    spans = {"claim": [("claim_1", 0, 3)], "premise": [("premise_1", 4, 6)]}
    rows = [row(number, f"{TEXT} {step} {number}", **spans) for number in range(TURNS)]
    return [write_debiss(folder, rows, name=f"d{step}{half}") for half in "ab"]


def imports(project, step):
    import_into(project, corpus(project.parent / "corpus", step))


def runs(project, step):
    command = ["run", str(project), "--model", "baseline:cues", "--name", f"r{step}"]
    assert run_command_line(command) == 0


def edits(project, step):
    """A word before the text, which moves its spans too."""
    with Workspace.open(project) as workspace:
        debate = workspace.debate(1)
        text = f"Bom {debate.utterance(0).text}"
        store_edit(workspace, correct_text(debate, 0, text), f"Step {step}")


def replies(project, step):
    """A model's run, on the server that `server` beside the project names."""
    url = project.with_name("server").read_text(encoding="ascii")
    model = ["--model", "ollama:tiny", "--base-url", url, "--strategy", "basic", "--no-cache"]
    assert run_command_line(["run", str(project), *model, "--name", f"r{step}"]) == 0


def migrations(project, step):
    """Open a new copy of a project that the last release saved."""
    draft = Path(shutil.copy(RELEASED, project.with_name("draft")))
    Workspace.open(draft.replace(project.with_name(f"old{step}.tribuna"))).project.close()


def work_until_killed(work, project, pipe):
    pipe.send(0)
    for step in count(1):
        work(project, step)
        pipe.send(step)
