"""Tests between the runs, their agreement, and the spread over repeats."""

from dataclasses import replace
from itertools import combinations, islice

from app.blocks import Block, Paragraph, Section
from app.charts import Kind
from app.compare.scored import Scored
from app.compare.views import Options, agreement, difference
from app.reports.sections import Context
from base.i18n import tr
from metrics.scores import ALL

ORDER = 25
_MOST_PAIRS = 6


def section(context: Context) -> Section | None:
    scored = context.scored
    if not scored or len(scored.runs) < 2:
        return None
    if not context.figures:
        # With no gold, this is all that can be said.
        shown = len(scored.comparison.stored_runs) > 1 and not len(scored.comparison.matches.rows)
        return Section(tr("Agreement"), _agreements(scored)) if shown else None
    pair = difference.pair_of(scored, Options())
    blocks: list[Block] = [
        Paragraph(difference.sentence(scored, *pair)),
        Paragraph(difference.test_note(scored), "muted"),
        *(
            replace(difference.all_pairs(scored, label), workbook_only=label != ALL)
            for label in scored.labels
        ),
    ]
    if difference.repeated(scored):
        blocks += difference.repeats(scored, Options())
    return Section(tr("Differences"), blocks + _agreements(scored))


def _agreements(scored: Scored) -> list[Block]:
    """Each matches two whole runs, so many runs get only the first pairs'."""
    models = [run for run in scored.runs if scored.comparison.kind(run) is not Kind.BASELINE]
    pairs = islice(combinations(models if len(models) > 1 else scored.runs[:2], 2), _MOST_PAIRS)
    options = [Options(first=first.id, second=second.id) for first, second in pairs]
    return [block for own in options for block in agreement.agreement(scored, own)]
