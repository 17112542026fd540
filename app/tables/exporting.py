"""Exports tables to files."""

from collections.abc import Sequence
from pathlib import Path

from app.gold.auditing import drift_warning
from app.tables import Selection, table_pieces

WORKBOOK = ".xlsx"
_SCORED = {"scores", "cases", "pairs", "causes", "adjudicated"}


def export_warning(selection: Selection, names: Sequence[str]) -> str:
    """Empty unless these tables rest on gold that seems to have drifted."""
    workspace = selection.workspace
    if "gold" in names:
        debates = workspace.debates()
    else:
        runs = selection.runs() if _SCORED.intersection(names) else []
        debates = [info for run in runs for info in workspace.debates_of(run)]
    return drift_warning(workspace, (info.id for info in debates), selection.rule.as_imported)


def export_table(selection: Selection, name: str, path: Path, portuguese: bool = False) -> None:
    """As a workbook if the file's name ends in .xlsx, and otherwise as CSV."""
    from storage.exports.sheets import save_csv

    if path.suffix.lower() == WORKBOOK:
        export_workbook(selection, [name], path)
    else:
        # One view of the project, even while a run is writing to it.
        with selection.workspace.project.read():
            save_csv(table_pieces(name, selection), path, portuguese)


def export_workbook(selection: Selection, names: Sequence[str], path: Path) -> None:
    from storage.exports.sheets import save_workbook

    with selection.workspace.project.read():
        tables = {name: table_pieces(name, selection) for name in names}
        save_workbook(tables, path, selection.progress)
