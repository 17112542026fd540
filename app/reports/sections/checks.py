"""Other views of the same answers: other thresholds, characters, and confused labels."""

from app.blocks import Block, Section
from app.compare.views import Options, confusion, overlap, threshold
from app.reports.sections import Context
from base.i18n import tr
from metrics.scores import ALL

ORDER = 40


def section(context: Context) -> Section | None:
    if not (scored := context.figures):
        return None
    blocks: list[Block] = []
    for label in scored.labels if context.workbook else [ALL]:
        blocks += threshold.curves(scored, Options(label=label))
    blocks += overlap.overlap(scored, Options())
    for run in context.runs:
        blocks += confusion.confusion(scored, Options(run=run.id))
    return Section(tr("Threshold, overlap and confusion"), blocks)
