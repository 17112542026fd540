"""The report as one workbook: its own tables, then every table that Tribuna exports."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

import pandas as pd

from app.blocks import Paragraph, Section, Table
from app.blocks.frames import frame_of
from app.tables import TABLES, Selection, columns_of, table_pieces
from base.i18n import tr
from storage.exports import sheets

_CONTENTS = "contents"
_LONGEST_NAME = 31


def write_workbook(sections: Sequence[Section], selection: Selection, path: Path) -> list[str]:
    """Returns a warning for each table that a workbook cannot hold. The others are written."""
    frames: dict[str, sheets.Table] = {}
    described: dict[str, tuple[str, str]] = {}
    warnings = []

    def add(name: str, build: Callable[[], sheets.Table], title: str, note: str) -> None:
        # Built once to check and once to write, which is better than holding it all in memory.
        try:
            sheets.check_fits(name, build())
            frames[name] = build()
        except sheets.TooLargeError as error:
            warnings.append(note := str(error))
        described[name] = (title, note)

    for name, tables in _by_sheet(sections).items():
        title = "; ".join(table.title for table in tables[:3])
        add(name, partial(frame_of, tables), title, tables[0].note)
    alone = tr("From the whole project. Each run stands alone, on all that it answered.")
    with selection.workspace.project.read():
        for name, description in TABLES.items():
            note = alone if "run" in columns_of(name) else ""
            add(name, partial(table_pieces, name, selection), tr(description), note)
        contents = _contents(sections, described)
        sheets.save_workbook({_CONTENTS: contents, **frames}, path, selection.progress)
    return warnings


def _by_sheet(sections: Sequence[Section]) -> dict[str, list[Table]]:
    found: dict[str, list[Table]] = {}
    for table in (b for s in sections for b in s.blocks if isinstance(b, Table) and b.sheet):
        name, number = table.sheet[:_LONGEST_NAME], 1
        while name in TABLES or list(found.get(name, [table])[0].columns) != list(table.columns):
            number += 1
            name = f"{table.sheet[: _LONGEST_NAME - 4]}-{number}"
        found.setdefault(name, []).append(table)
    return found


def _contents(
    sections: Sequence[Section], described: Mapping[str, tuple[str, str]]
) -> pd.DataFrame:
    """With the method and the warnings, which the figures must not travel without."""
    first = sections[0]
    remarks = [("", first.title, b.text) for b in first.blocks if isinstance(b, Paragraph)]
    rows = [*remarks, *((name, *texts) for name, texts in described.items())]
    return pd.DataFrame(rows, columns=[tr("Sheet"), tr("Contents"), tr("Note")])
