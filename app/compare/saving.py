"""Saves the tables and charts of a comparison."""

from pathlib import Path

from app.blocks import Table, plain_line
from app.blocks.latex import to_latex
from app.charts import Chart
from app.compare import notes
from app.compare.published import published_tables
from app.compare.scored import Scored
from app.compare.views.scores import score_table
from base.errors import TribunaError
from base.i18n import tr
from base.progress import Progress
from storage.exports.atomic import write_text


def score_latex(scored: Scored) -> str:
    """Return the table of scores, and any published ones, as LaTeX."""
    published = published_tables(scored.comparison.scheme) if scored.choice.published else []
    return with_method(scored, score_table(scored)) + "".join(f"{to_latex(t)}\n" for t in published)


def with_method(scored: Scored, table: Table) -> str:
    """Return a table as LaTeX, with its warnings and signatures in comments."""
    caption, comments = [], [r"\usepackage{booktabs,graphicx}"]
    if not table.stands_alone:
        basis, *warnings = notes.remarks(scored)
        caption.append(basis)
        comments += [*warnings, *notes.signature_lines(scored)]
    return "\n".join(
        [*(f"% {plain_line(text)}" for text in comments), to_latex(table, *caption), ""]
    )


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
