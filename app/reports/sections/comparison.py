"""The sections that repeat the views of Compare: scores, differences, slices and checks."""

from dataclasses import replace
from itertools import combinations, islice

from app.blocks import Block, Paragraph, Section
from app.charts import SeriesKind
from app.compare.scored import Scored
from app.compare.views import (
    ViewOptions,
    agreement,
    confusion,
    difference,
    groups,
    overlap,
    scores,
    threshold,
)
from app.reports.sections import Context
from base.i18n import tr
from metrics.scores import ALL

_MOST_PAIRS = 6


def scores_section(context: Context) -> Section | None:
    """Give the scores, with their intervals and counts."""
    if not (scored := context.figures):
        return None
    blocks = [*scores.overview(scored, ViewOptions()), *scores.details(scored, ViewOptions())]
    return Section(tr("Scores"), [*blocks, scores.interval_table(scored)])


def differences_section(context: Context) -> Section | None:
    """Give the tests between the runs, their agreement, and the spread over repeats."""
    scored = context.scored
    if not scored or len(scored.runs) < 2:
        return None
    if not context.figures:
        # With no gold, this is all that can be said.
        shown = len(scored.comparison.stored_runs) > 1 and not len(scored.comparison.matches.rows)
        return Section(tr("Agreement"), _agreements(scored)) if shown else None
    pair = difference.pair_of(scored, ViewOptions())
    blocks: list[Block] = [
        Paragraph(difference.sentence(scored, *pair)),
        Paragraph(difference.test_note(scored), "muted"),
        *(
            replace(difference.all_pairs(scored, label), workbook_only=label != ALL)
            for label in scored.labels
        ),
    ]
    if difference.repeated(scored):
        blocks += difference.repeats(scored, ViewOptions())
    return Section(tr("Differences"), blocks + _agreements(scored))


def _agreements(scored: Scored) -> list[Block]:
    """Return the agreement of the first pairs only, since each matches two whole runs."""
    models = [run for run in scored.runs if scored.comparison.kind(run) is not SeriesKind.BASELINE]
    pairs = islice(combinations(models if len(models) > 1 else scored.runs[:2], 2), _MOST_PAIRS)
    options = [ViewOptions(first=first.id, second=second.id) for first, second in pairs]
    return [block for pair in options for block in agreement.agreement(scored, pair)]


def slices_section(context: Context) -> Section | None:
    """Give the scores by debate, by speaker and by length."""
    if not (scored := context.figures):
        return None
    blocks: list[Block] = []
    if context.workbook:
        blocks += groups.long_tables(scored)
    else:
        for label in scored.progress.track(scored.labels):
            blocks += groups.by_debate(scored, ViewOptions(label=label))
        blocks += groups.slices(scored, ViewOptions(by_speaker=True))
        blocks += groups.slices(scored, ViewOptions(by_speaker=False))
    return Section(tr("Debates, speakers and lengths"), blocks)


def checks_section(context: Context) -> Section | None:
    """Give other views of the answers: other thresholds, characters, and confused labels."""
    if not (scored := context.figures):
        return None
    blocks: list[Block] = []
    for label in scored.labels if context.workbook else [ALL]:
        blocks += threshold.curves(scored, ViewOptions(label=label))
    blocks += overlap.overlap(scored, ViewOptions())
    for run in context.runs:
        blocks += confusion.confusion(scored, ViewOptions(run=run.id))
    return Section(tr("Threshold, overlap and confusion"), blocks)
