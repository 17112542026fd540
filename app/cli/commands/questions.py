"""tribuna questions"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from app.cli import options
from app.cli.progress import terminal_progress
from app.reasoning.bank import Contents, QuestionBank, set_title
from app.reasoning.exporting import export_questions, question_lines
from app.reasoning.generating import find_set, generate_set
from app.shell import log
from app.workspace import Workspace
from argumentation.reasoning.generate import CAP, LARGEST_CAP, LARGEST_SEED, QuestionRecipe
from argumentation.reasoning.tasks import TASKS


def command(
    project: options.ProjectPath,
    seed: Annotated[
        int, typer.Option(metavar="N", min=0, max=LARGEST_SEED, help="Decides every draw.")
    ] = 0,
    linked_in_chains: Annotated[
        bool, typer.Option("--linked-in-chains", help="Let linked premises be steps of chains.")
    ] = False,
    cap: Annotated[
        int,
        typer.Option(
            metavar="N", min=1, max=LARGEST_CAP, help="Most questions per task and document."
        ),
    ] = CAP,
    stored: Annotated[
        int | None, typer.Option("--set", metavar="N", help="Export this stored set as it is.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A .jsonl file.")
    ] = None,
) -> None:
    """Generate the reasoning questions, store them, and write them as JSON Lines."""
    recipe = QuestionRecipe(seed, linked_in_chains, cap)
    if stored is not None and recipe != QuestionRecipe():
        raise typer.BadParameter("a stored set keeps its own settings", param_hint="--set")
    with Workspace.open(project) as workspace:
        with terminal_progress("Questions") as progress:
            if stored is None:
                found = generate_set(workspace, recipe, progress)
            else:
                found = find_set(workspace, stored)
            if output:
                export_questions(workspace, found.id, output, progress)
        if not output:
            sys.stdout.writelines(question_lines(workspace, found.id))
        contents = QuestionBank(workspace).contents(found)
        for text in (_counts(contents), *contents.warnings):
            log.tell(text)


def _counts(contents: Contents) -> str:
    corpora, counts = contents.corpora, contents.counts
    rows = [
        ["task", *corpora],
        *([task, *(str(counts[corpus, task]) for corpus in corpora)] for task in TASKS),
        ["all", *(str(sum(counts[corpus, task] for task in TASKS)) for corpus in corpora)],
        ["borrowed", *(str(contents.borrowed[corpus]) for corpus in corpora)],
    ]
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    lines = [row[0].ljust(widths[0]) + "".join(map(str.rjust, row[1:], widths[1:])) for row in rows]
    return "\n".join([f"{set_title(contents.of)}: {len(contents.entries)} questions", *lines])
