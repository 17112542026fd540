"""The scores, with their intervals and counts."""

from app.blocks import Section
from app.compare.views import Options, scores
from app.reports.sections import Context
from base.i18n import tr

ORDER = 20


def section(context: Context) -> Section | None:
    if not (scored := context.figures):
        return None
    blocks = [*scores.overview(scored, Options()), *scores.details(scored, Options())]
    return Section(tr("Scores"), [*blocks, scores.interval_table(scored)])
