"""Scores with the verdicts applied. They stand beside the original scores and never replace them.

| Verdict        | A match                | A quote that does not match | A gold span alone |
| model is right | stays a TP             | a TP; its FP and FN go      | its FN goes       |
| model is wrong | an FP, and a strict FN | no change                   | no change         |
| gold is wrong  | not counted            | not counted                 | not counted       |
"""

from collections.abc import Collection
from dataclasses import replace

from app.scoring import DebateCounts, count_debate
from app.verdicts.pairs import Judged, pair_rows
from app.workspace import Workspace
from argumentation.debate import DebateInfo
from argumentation.prediction import Run
from metrics.adjudication import adjudicated
from metrics.counts import Rule
from storage.db.verdicts import load_marks


def count_adjudicated(
    workspace: Workspace,
    run: Run,
    info: DebateInfo,
    rule: Rule,
    only: Collection[int] | None = None,
) -> DebateCounts:
    """Count as `count_debate` does, with the verdicts applied to the pairs that have one."""
    with workspace.project.read():
        original = count_debate(info, workspace.matched(run, info.id, rule.as_imported), rule, only)
        rows = judged_rows(workspace, run, info.id, rule, only)
    counts = dict(original.counts)
    for row, mark in rows:
        assert mark.verdict is not None
        counts[row.label] = adjudicated(counts[row.label], row, rule.counting, mark.verdict)
    return replace(original, counts=counts)


def judged_rows(
    workspace: Workspace, run: Run, debate_id: int, rule: Rule, only: Collection[int] | None = None
) -> list[Judged]:
    """Return the run's rows in the debate that have a verdict."""
    marks = load_marks(workspace.project, debate_id)
    numbers = {subject.utterance for subject, mark in marks.items() if mark.verdict}
    if only is not None:
        numbers.intersection_update(only)
    rows = pair_rows(workspace, run, debate_id, rule, numbers) if numbers else []
    return [(row, mark) for row, mark in rows if mark.verdict]
