"""The cells of a CSV file or a workbook, all as text."""

import csv
import io
import warnings
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from base.i18n import tr
from storage.formats import limits
from storage.formats.text import BOM, decode, fault, read_bytes, row_fault

Grid = Callable[[], Iterator[list[str]]]
"""One way to read a file as rows: with one delimiter, or one sheet. Each call starts anew."""

_DELIMITERS = ",;\t|"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def grids(path: Path, encoding: str | None = None, spaced: bool = False) -> tuple[list[Grid], bool]:
    """Return the ways to read the file, and whether they are the sheets of a workbook.

    `spaced` takes the spaces after each delimiter for a part of it.
    """
    data = read_bytes(path)
    if data.startswith(_OLD_EXCEL):
        cause = tr("This workbook has a password or an old format. Save it as .xlsx or CSV.")
        raise fault(path, cause)
    if data.startswith(_ZIP):
        return [partial(iter, rows) for rows in _sheets(path, data)], True
    text = decode(path, data, encoding).lstrip(BOM)
    return [partial(_records, path, text, delimiter, spaced) for delimiter in _DELIMITERS], False


def _records(path: Path, text: str, delimiter: str, spaced: bool) -> Iterator[list[str]]:
    csv.field_size_limit(limits.FILE_MEGABYTES * limits.MEGABYTE)
    number = 0
    lines = io.StringIO(text, newline="")
    try:
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=spaced, strict=True):
            number += 1
            _check_rows(path, number)
            yield cells
    except csv.Error:
        cause = tr("A quotation mark is misplaced or never closed, or the file is cut short.")
        raise row_fault(path, number + 1, cause) from None


def _check_rows(path: Path, number: int) -> None:
    if number > limits.ROWS:
        raise fault(path, tr("The table is over the limit of {limit} rows.", limit=limits.ROWS))


def _sheets(path: Path, data: bytes) -> list[list[list[str]]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(entry.file_size for entry in archive.infolist())
        sheets = _unpack(data) if size <= limits.UNPACKED_MEGABYTES * limits.MEGABYTE else None
    # A damaged workbook makes openpyxl raise errors of almost any type.
    except Exception as error:
        raise fault(path, tr("This is not an .xlsx workbook, or it is damaged.")) from error
    if sheets is None:
        limit = limits.UNPACKED_MEGABYTES
        raise fault(path, tr("Unpacked, the file is over the limit of {limit} MB.", limit=limit))
    for rows in sheets:
        _check_rows(path, len(rows))
    return sheets


def _unpack(data: bytes) -> list[list[list[str]]]:
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = []
        for sheet in book.worksheets:
            sheet.reset_dimensions()
            rows = sheet.iter_rows(
                max_row=limits.ROWS + 1, max_col=limits.COLUMNS + 1, values_only=True
            )
            sheets.append([_cells(row) for row in rows])
        book.close()
    return sheets


def _cells(row: tuple[object, ...]) -> list[str]:
    from openpyxl.utils.escape import unescape

    cells = ["" if value is None else unescape(str(value)) for value in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells
