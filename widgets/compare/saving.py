"""Asks where to save a table or a chart of Compare, and writes it in the background."""

from app.blocks import Table
from app.charts import Chart
from app.compare.scored import Scored
from base.i18n import tr
from base.progress import Progress
from widgets.common.files import ask_to_save
from widgets.shell.page import Page

_PICTURES = {".svg": "SVG", ".pdf": "PDF", ".png": "PNG"}


def save_block(page: Page, scored: Scored, block: Table | Chart) -> None:
    if isinstance(block, Table):
        title, kinds = tr("Save the table"), {".xlsx": tr("Excel workbook"), ".tex": "LaTeX"}
    else:
        title, kinds = tr("Save the chart"), _PICTURES
    path = ask_to_save(page, title, block.title[:80], kinds)
    if path is None:
        return

    def write(progress: Progress) -> None:
        if isinstance(block, Table):
            from app.compare.saving import save_table

            # Its own progress, since the view's is stopped as soon as the view changes.
            own = Scored(scored.comparison, scored.rule, scored.choice, progress)
            save_table(own, block, path, progress)
        else:
            from app.charts.rendering import save_chart

            save_chart(block, path)

    said = tr("Saved {path}.", path=path)
    page.session.tasks.start(tr("Saving"), write, lambda _: page.session.said.emit(said))
