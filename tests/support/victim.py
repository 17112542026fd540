"""A program that works on a project until it is killed, and prints each step once it is saved.

python -m tests.support.victim WORK PROJECT
"""

import sys
from itertools import count
from pathlib import Path

from app.cli.main import run_command_line
from app.gold.edits import store_edit
from app.importing.debates import import_into
from app.workspace import Workspace
from argumentation.editing.text import correct_text
from tests.support.corpus_files import row, write_debiss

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


if __name__ == "__main__":
    work = {own.__name__: own for own in (imports, runs, edits)}[sys.argv[1]]
    print(0, flush=True)
    for step in count(1):
        work(Path(sys.argv[2]), step)
        print(step, flush=True)
