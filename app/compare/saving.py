"""Saves one table or chart of a comparison."""

from pathlib import Path

from app.blocks import Table
from app.charts import Chart
from app.compare import notes
from app.compare.latex import with_method
from app.compare.scored import Scored
from base.errors import TribunaError
from base.i18n import tr
from base.progress import Progress
from storage.exports.atomic import write_text


def save_block(scored: Scored, block: Table | Chart, path: Path, progress: Progress) -> None:
    """Save a table or a chart of Compare, in the format that the file's suffix names."""
    if isinstance(block, Table):
        # The view's progress is stopped as soon as the view changes.
        scored = Scored(scored.comparison, scored.rule, scored.choice, progress)
        save_table(scored, block, path, progress)
    else:
        from app.charts.rendering import save_chart

        save_chart(block, path)


def save_table(scored: Scored, table: Table, path: Path, progress: Progress) -> None:
    """Save a table as a workbook or as LaTeX, with what its figures rest on."""
    suffix = path.suffix.lower()
    if suffix == ".tex":
        write_text(path, with_method(scored, table))
    elif suffix == ".xlsx":
        from app.blocks.sheets import sheet_of
        from storage.exports.sheets import save_workbook

        remarks = [table.note]
        if not table.stands_alone:
            remarks += [*notes.remarks(scored), *notes.signature_lines(scored)]
        method = Table("", [table.title], [[remark] for remark in remarks if remark])
        save_workbook({"table": sheet_of([table]), "method": sheet_of([method])}, path, progress)
    else:
        raise TribunaError(tr("{path}: a table is saved as .xlsx or .tex.", path=path))
