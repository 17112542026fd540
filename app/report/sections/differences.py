"""Tests between the runs, their agreement, and the spread over repeats."""

from dataclasses import replace
from itertools import combinations

from app.comparison.views import Options, agreement, difference
from app.report.blocks import Block, Paragraph, Section
from app.report.sections import Context
from argumentation.i18n import tr
from metrics.scores import ALL

ORDER = 25
_MOST_PAIRS = 6


def section(context: Context) -> Section | None:
    scored = context.figures
    if not scored or len(scored.runs) < 2:
        return None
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
    # Each agreement matches two whole runs, so many runs get only the first pair's.
    pairs = list(combinations(context.runs, 2))
    for first, second in pairs if 0 < len(pairs) <= _MOST_PAIRS else [pair]:
        blocks += agreement.agreement(scored, Options(first=first.id, second=second.id))
    return Section(tr("Differences"), blocks)
