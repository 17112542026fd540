"""Saves the tables and charts of a comparison. LaTeX needs the booktabs and graphicx packages."""

from collections.abc import Sequence
from pathlib import Path
from unicodedata import normalize

from app.blocks import Table, Value, as_cell
from app.charts import Chart
from app.compare import notes
from app.compare.published import published_tables
from app.compare.scored import Scored
from app.compare.views.scores import score_table
from argumentation.tidying import one_line, printable
from base.errors import TribunaError
from base.i18n import tr
from base.progress import Progress
from storage.exports.atomic import write_text

_ESCAPES = str.maketrans(
    {
        **{letter: f"\\{letter}" for letter in "&%$#_{}"},
        # After `\\` or a rule, a row that starts with one of these would be read as its option.
        **{letter: f"{{{letter}}}" for letter in "[]*"},
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': "''",
        "–": "--",
        "−": "$-$",
        "≥": r"$\geq$",
        "†": r"$^\dagger$",
    }
)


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
    return "\n".join([*(f"% {_line(text)}" for text in comments), to_latex(table, *caption), ""])


def to_latex(table: Table, *remarks: str) -> str:
    """Return a table as LaTeX, with the remarks in its caption."""
    sides = "".join("c" if table.is_numeric(at) else "l" for at in range(len(table.columns)))
    caption = " ".join(filter(None, [f"{table.title}.", *remarks, table.note]))
    lines = [
        r"\begin{table}",
        r"\centering\small\setlength{\tabcolsep}{4pt}",
        rf"\caption{{{escape(caption)}}}",
        # Shrunk only if it is wider than the text.
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        rf"\begin{{tabular}}{{{sides}}}",
        r"\toprule",
        _row(table.columns),
        r"\midrule",
        *map(_row, table.rows),
        r"\bottomrule",
        r"\end{tabular}}",
        r"\end{table}",
    ]
    return "\n".join(lines)


def escape(text: str) -> str:
    return _line(normalize("NFC", text)).translate(_ESCAPES)


def _line(text: str) -> str:
    return one_line(printable(text))


def _row(values: Sequence[Value]) -> str:
    return " & ".join(map(_cell, values)) + r" \\"


def _cell(value: Value) -> str:
    cell = as_cell(value)
    figure, interval = cell.text, ""
    if cell.shown.endswith(")"):
        figure, _, interval = cell.shown.partition(" ")
    text = rf"\textbf{{{escape(figure)}}}" if cell.bold else escape(figure)
    # Under the figure, or five intervals would not fit across a page.
    return rf"\shortstack{{{text}\\\scriptsize {escape(interval)}}}" if interval else text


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
