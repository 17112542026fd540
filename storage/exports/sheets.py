"""Writes tables as CSV or as a workbook, so that a spreadsheet shows text as text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import IO, Any

import pandas as pd

from base.errors import TribunaError
from base.i18n import tr
from base.progress import Progress
from storage.exports.atomic import replacing
from storage.exports.formulas import guarded

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SHEET_ROWS = 1_048_576
_CELL_CHARACTERS = 32_767
_CHUNK_ROWS = 1000

Table = pd.DataFrame | Iterable[pd.DataFrame]
"""Whole, or as one or more pieces in order, so that a large one is never in memory at once."""


class TooLargeError(TribunaError):
    """For a workbook."""


def write_csv(table: Table, stream: IO[str], portuguese: bool = False) -> None:
    """`portuguese` gives semicolons and decimal commas, as Excel expects in that language."""
    separator, decimal = (";", ",") if portuguese else (",", ".")
    for at, piece in enumerate(_chunks(table)):
        for column in piece.select_dtypes(include=["str", "object"]):
            piece[column] = piece[column].map(_as_text, na_action="ignore")
        piece.to_csv(
            stream,
            index=False,
            header=at == 0,
            sep=separator,
            decimal=decimal,
            lineterminator="\r\n",
        )


def save_csv(table: Table, path: Path, portuguese: bool = False) -> None:
    with (
        replacing(path) as draft,
        draft.open("w", encoding="utf-8-sig", errors="replace", newline="") as file,
    ):
        write_csv(table, file, portuguese)


def save_workbook(tables: Mapping[str, Table], path: Path, progress: Progress) -> None:
    from openpyxl import Workbook

    for name, table in tables.items():
        # One in pieces can be checked only as it is written.
        if isinstance(table, pd.DataFrame):
            check_fits(name, table)
    with replacing(path) as draft, draft.open("wb") as file:
        workbook = Workbook(write_only=True)
        try:
            for name, table in tables.items():
                _fill(workbook.create_sheet(name), _fitting(name, table), progress)
        finally:
            # Also after Stop: only saving closes the sheets' temporary files.
            workbook.save(file)


def _as_text(value: Any) -> Any:
    return guarded(value) if isinstance(value, str) else value


def _chunks(table: Table) -> Iterator[pd.DataFrame]:
    """Small ones, since pandas holds the interpreter, and so the window, for a whole call."""
    for piece in [table] if isinstance(table, pd.DataFrame) else table:
        for start in range(0, max(len(piece), 1), _CHUNK_ROWS):
            yield piece.iloc[start : start + _CHUNK_ROWS].copy()


def check_fits(name: str, table: Table) -> None:
    for _ in _fitting(name, table):
        pass


def _fitting(name: str, table: Table) -> Iterator[pd.DataFrame]:
    rows = 0
    for piece in _chunks(table):
        rows += len(piece)
        texts = piece.select_dtypes(include=["str"])
        too_long = any((texts[column].str.len() > _CELL_CHARACTERS).any() for column in texts)
        if too_long or rows >= _SHEET_ROWS:
            message = tr(
                "The table “{name}” does not fit in a workbook, which holds 1,048,576 rows and "
                "32,767 characters a cell. Export it as CSV.",
                name=name,
            )
            raise TooLargeError(message)
        yield piece


def _fill(sheet: Any, pieces: Iterator[pd.DataFrame], progress: Progress) -> None:
    from openpyxl.utils import get_column_letter

    first, rows = next(pieces), 1
    _head(sheet, first)
    for piece in chain([first], pieces):
        progress.check()
        for row in piece.itertuples(index=False):
            sheet.append([_cell(sheet, value) for value in row])
        rows += len(piece)
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(first.columns))}{rows}"


def _head(sheet: Any, table: pd.DataFrame) -> None:
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    for number, column in enumerate(table.columns, 1):
        widest = max([len(str(column)), *(len(str(v)) for v in table[column].head(200))])
        is_figure = table[column].dtype.kind == "f"
        width = max(len(str(column)), 6) if is_figure else min(widest, 60)
        sheet.column_dimensions[get_column_letter(number)].width = width + 4
    sheet.freeze_panes = "A2"
    header = [_cell(sheet, str(column)) for column in table.columns]
    for cell in header:
        cell.font = Font("Calibri", 11, bold=True)
    sheet.append(header)


def _cell(sheet: Any, value: Any) -> Any:
    from openpyxl.cell import WriteOnlyCell

    if isinstance(value, str):
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub("\ufffd", value))
        cell.data_type = "s"  # Not a formula, whatever it starts with,
        if guarded(value) != value:
            cell.quotePrefix = True  # nor after the user has edited it.
        return cell
    if pd.isna(value):
        return None
    if isinstance(value, float):
        cell = WriteOnlyCell(sheet, value)
        cell.number_format = "0.000"
        return cell
    return value
