"""Writes the report, as one HTML page or one workbook."""

from datetime import datetime
from pathlib import Path

from app.comparison import Choice, notes
from app.comparison.scored import compare
from app.exporting import WORKBOOK
from app.report.sections import Context, sections
from app.tables import Selection
from app.version import __version__
from argumentation.errors import TribunaError
from argumentation.i18n import tr
from storage.exports.atomic import write_text

_PAGES = (".html", ".htm")


def write_report(selection: Selection, choice: Choice, path: Path) -> list[str]:
    """Returns the warnings, which the report also holds."""
    suffix = path.suffix.lower()
    if suffix not in (*_PAGES, WORKBOOK):
        raise TribunaError(tr("{path}: a report is written as .html or .xlsx.", path=path))
    workspace = selection.workspace
    # One view of the project, even while a run is writing to it.
    with workspace.project.read():
        scored = compare(workspace, choice, selection.rule, selection.progress)
        comparison = scored.comparison
        warnings = [caution.text for caution in notes.cautions(scored) if caution.tone]
        if not len(comparison.rows):
            warnings.append(notes.why_empty(comparison))
        runs = comparison.stored_runs if len(comparison.rows) else []
        compared = (runs, comparison.debates, comparison.utterances, scored)
        found = list(sections(Context(selection, *compared, workbook=suffix == WORKBOOK)))
        if suffix == WORKBOOK:
            from app.report.workbook import write_workbook

            return warnings + write_workbook(found, selection, path)
    from app.report.html import to_html

    today = datetime.now().astimezone().date().isoformat()
    subtitle = tr("Written by Tribuna {version} on {date}.", version=__version__, date=today)
    write_text(path, to_html(workspace.project.path.stem, subtitle, found, selection.progress))
    return warnings
