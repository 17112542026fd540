"""The scores by debate, by speaker and by length."""

from app.blocks import Block, Section
from app.compare.views import Options, groups
from app.reports.sections import Context
from base.i18n import tr

ORDER = 30


def section(context: Context) -> Section | None:
    if not (scored := context.figures):
        return None
    blocks: list[Block] = []
    if context.workbook:
        blocks += groups.long_tables(scored)
    else:
        for label in scored.progress.track(scored.labels):
            blocks += groups.by_debate(scored, Options(label=label))
        blocks += groups.slices(scored, Options(by_speaker=True))
        blocks += groups.slices(scored, Options(by_speaker=False))
    return Section(tr("Debates, speakers and lengths"), blocks)
