"""tribuna compare"""

from dataclasses import replace
from enum import StrEnum
from typing import Annotated

import typer

from app.cli import options
from app.cli.comparing import (
    Average,
    AverageOption,
    Corpus,
    Published,
    Seed,
    TestAll,
    UnansweredMissed,
    choice_from,
)
from app.cli.progress import terminal_progress
from app.shell import log
from app.workspace import Workspace
from base.errors import TribunaError
from metrics.counts import Counting


class PrintFormat(StrEnum):
    TEXT = "text"
    CSV = "csv"
    LATEX = "latex"


def command(
    project: options.ProjectPath,
    runs: Annotated[
        list[str] | None, typer.Argument(metavar="RUN RUN...", help="By default, the full runs.")
    ] = None,
    corpus: Corpus = None,
    debates: options.DebateNames = None,
    set_name: options.SetName = None,
    threshold: options.Threshold = options.DEFAULT_THRESHOLD,
    counting: options.CountingRule = Counting.STRICT,
    as_imported: options.AsImported = False,
    average: AverageOption = Average.MEAN,
    baselines: Annotated[bool, typer.Option(help="Add the baselines.")] = True,
    published: Published = False,
    test_all: TestAll = False,
    unanswered_missed: UnansweredMissed = False,
    seed: Seed = None,
    style: Annotated[
        PrintFormat, typer.Option("--format", help="How to print.")
    ] = PrintFormat.TEXT,
) -> None:
    """Print the runs' scores on the utterances that all answered, and test their differences."""
    from app.cli import comparison_text
    from app.compare import notes
    from app.compare.saving import score_latex
    from app.compare.scored import compare

    rule = replace(
        options.rule_from(threshold, counting, as_imported), unanswered_missed=unanswered_missed
    )
    with Workspace.open(project) as workspace, terminal_progress("compare") as progress:
        options.look_at_set(workspace, set_name)
        chosen = [workspace.find_run(name) for name in dict.fromkeys(runs or [])]
        choice = choice_from(workspace, chosen, corpus, debates, average, published, test_all)
        scored = compare(workspace, replace(choice, baselines=baselines), rule, progress)
        if not len(scored.comparison.rows):
            raise TribunaError(notes.why_empty(scored.comparison))
        cautions = notes.cautions(scored)
        writers = {
            PrintFormat.TEXT: lambda: comparison_text.as_text(scored),
            PrintFormat.CSV: lambda: comparison_text.as_csv(scored),
            PrintFormat.LATEX: lambda: score_latex(scored),
        }
        text = writers[style]()
    for caution in cautions:
        log.tell(caution.text)
    print(text, end="")
