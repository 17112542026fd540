"""Exports tables to files."""

from collections.abc import Sequence
from pathlib import Path

from app.tables import Selection, build_table

WORKBOOK = ".xlsx"


def export_table(selection: Selection, name: str, path: Path, portuguese: bool = False) -> None:
    """As a workbook if the file's name ends in .xlsx, and otherwise as CSV."""
    from storage.exports.sheets import save_csv

    if path.suffix.lower() == WORKBOOK:
        export_workbook(selection, [name], path)
    else:
        save_csv(build_table(name, selection), path, portuguese)


def export_workbook(selection: Selection, names: Sequence[str], path: Path) -> None:
    from storage.exports.sheets import save_workbook

    with selection.workspace.project.read():
        tables = {name: build_table(name, selection) for name in names}
    save_workbook(tables, path, selection.progress)
