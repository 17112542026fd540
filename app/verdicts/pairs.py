"""A run's matches and errors in a debate, with their causes and the user's marks."""

from collections.abc import Iterable

from app.review.trail import Place
from app.workspace import Workspace
from argumentation.debate import Debate
from argumentation.prediction import Run
from argumentation.verdicts import Mark, Marks, MarksInForce
from metrics.causes import Examples
from metrics.counts import Rule
from metrics.diagnosis import Diagnosis, GoldItems, diagnose
from storage.db.verdicts import load_marks

Judged = tuple[Diagnosis, Mark]


def pair_rows(
    workspace: Workspace,
    run: Run,
    debate_id: int,
    rule: Rule,
    only: Iterable[int] | None = None,
    marks: Marks | None = None,
) -> list[Judged]:
    """Return the run's matches and errors, each with its mark, which may be blank.

    `only` limits them to those utterances, and `marks` stand in for the stored ones.
    """
    with workspace.project.read():
        debate = workspace.debate(debate_id, as_imported=rule.as_imported)
        predictions = workspace.predictions(run, debate_id, rule.as_imported)
        cells = workspace.matched(run, debate_id, rule.as_imported).cells
        in_force = MarksInForce(
            load_marks(workspace.project, debate_id) if marks is None else marks
        )
    examples = _examples(run, debate)
    rows = diagnose(GoldItems(debate), predictions, cells, rule.threshold, examples, only)
    return [(row, in_force.mark_of(row.subject)) for row in rows]


def _examples(run: Run, debate: Debate) -> Examples:
    if "strategy" not in run.settings:
        return Examples()
    # The window starts with this module, and needs the strategies only once a pair is shown.
    from app.strategies.recipes import example_quotes

    return Examples(example_quotes(run, debate))


def place_of(row: Diagnosis, run_id: int, debate_id: int) -> Place:
    span, quote = row.gold.key if row.gold else None, row.quote.at if row.quote else None
    return Place(debate_id, row.utterance, run_id, row.label, span, quote)


def rows_behind(rows: Iterable[Judged], place: Place) -> list[Judged]:
    """Return the rows of the place's gold span and quote: two, if these are unrelated.

    A place that names neither gives its errors, or its matches if it has none.
    """
    here = [
        (row, mark)
        for row, mark in rows
        if row.utterance == place.utterance and place.label in (None, row.label)
    ]
    if place.span is None and place.quote is None:
        return [pair for pair in here if pair[0].cause] or here
    gold = [pair for pair in here if pair[0].gold and pair[0].gold.key == place.span]
    quote = [pair for pair in here if pair[0].quote and pair[0].quote.at == place.quote]
    return gold if gold == quote else gold + quote
