"""Finds the header of a table, whatever stands above it, and reads the rows by column name."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from argumentation import findings
from argumentation.debate import Debate, Finding
from base.errors import TribunaError
from base.i18n import later, tr
from storage.exports.formulas import unguarded
from storage.formats import limits
from storage.formats.csv_and_excel import Grid, grids
from storage.formats.text import folded, row_fault, shortened

NUMBER, TEXT, SPEAKER = "utterance_order", "transcription", "debater"
MERGED = "argument_premise_evidence_claim"
RELATION_TYPE = "relation_type"
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
LABELS = ("argument", "premise", "evidence", "claim")

# For each column, its headers, the likeliest first.
_HEADERS = {
    TEXT: "transcription transcricao transcript text texto fala enunciado speech content sentence",
    NUMBER: "utterance_order uterrance_order utterance order ordem turn turno",
    SPEAKER: "debater speaker falante debatedor orador locutor participante participant name nome",
    MERGED: f"{MERGED} argument_premisse_evidence_claim",
    "argument": "argument arguments",
    "premise": "premise premisse premises premisses",
    "evidence": "evidence evidences",
    "claim": "claim claims",
    RELATION_TYPE: RELATION_TYPE,
}
_KNOWN = {header for headers in _HEADERS.values() for header in headers.split()}
_OTHER_SHEETS = later("Only one sheet of the workbook was read. Others like it: {n}.")
_TITLE_ROWS = 30
_WHOLE = re.compile(r"-?\d{1,9}(?:[.,]0{1,2})?|\d(?:[.,]\d{1,9})?[eE]\+?0?[0-8]")


@dataclass(frozen=True, slots=True)
class TableRow:
    number: int
    """As a spreadsheet numbers it."""
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True)
class InputTable:
    path: Path
    columns: tuple[str, ...]
    """Folded, and under the name that the readers use. Empty if no header was found."""
    rows: tuple[TableRow, ...]
    other_sheets: int = 0
    """How many more sheets of the workbook hold a table like this."""


def noting_other_sheets(debate: Debate, table: InputTable) -> Debate:
    """Return the debate with an audit entry, if the workbook has other sheets like the one read."""
    if not table.other_sheets:
        return debate
    note = Finding(findings.LEFT_OUT, None, _OTHER_SHEETS, {"n": table.other_sheets})
    return replace(debate, gold=replace(debate.gold, findings=(*debate.gold.findings, note)))


def whole_number(cell: str) -> int | None:
    """Read a whole number, also as pandas writes it (`7.0`) or a spreadsheet (`7E+00`)."""
    number = float(cell.replace(",", ".")) if _WHOLE.fullmatch(cell := cell.strip()) else None
    return int(number) if number is not None and number.is_integer() else None


def header_of(path: Path, encoding: str | None = None) -> set[str]:
    """Return the columns that the file would have as a table, without reading its rows."""
    for grid in grids(path, encoding)[0]:
        score, at = _header(grid)
        if score > 1:
            return set(_columns(path, at + 1, next(islice(grid(), at, None))))
    return set()


def read_table(path: Path, encoding: str | None = None) -> InputTable:
    ways, are_sheets = grids(path, encoding)
    headers = [_header(grid) for grid in ways]
    if not any(score for score, _ in headers):
        return InputTable(path, (), ())
    best = max(range(len(ways)), key=lambda way: headers[way][0])
    score, at = headers[best]
    if not are_sheets and _is_spaced(ways[best], at):
        ways = grids(path, encoding, spaced=True)[0]
    records = islice(enumerate(ways[best](), 1), at, None)
    header = next(records)[1]
    columns = _columns(path, at + 1, header)
    others = sum(found == score for found, _ in headers) - 1 if are_sheets else 0
    return InputTable(
        path, columns, tuple(_rows(path, header, columns, records, are_sheets)), others
    )


def _is_spaced(grid: Grid, header: int) -> bool:
    """Tell whether spaces follow the delimiters. Left in a text, one would count as a token."""
    later = next(islice(grid(), header, None))[1:]
    return bool(later) and all(cell.startswith(" ") for cell in later)


def _header(grid: Grid) -> tuple[int, int]:
    """Return how many known columns the likeliest header row has, and its index."""
    best = (0, 0)
    # Under the wrong delimiter, quoted cells look malformed.
    with suppress(TribunaError):
        for index, cells in enumerate(islice(grid(), _TITLE_ROWS)):
            known = len(_KNOWN.intersection([folded(cell) for cell in cells if len(cell) < 60]))
            if known > best[0]:
                best = (known, index)
    return best


def _columns(path: Path, row: int, header: list[str]) -> tuple[str, ...]:
    if any(header[limits.COLUMNS :]):
        cause = tr("The table is over the limit of {limit} columns.", limit=limits.COLUMNS)
        raise row_fault(path, row, cause)
    names = [folded(cell) for cell in header[: limits.COLUMNS]]
    for column, headers in _HEADERS.items():
        if found := next((name for name in headers.split() if name in names), None):
            if names.count(found) > 1:
                raise row_fault(path, row, tr("Two columns are named “{name}”.", name=found))
            names[names.index(found)] = column
    return tuple(names)


def _rows(
    path: Path,
    header: list[str],
    columns: tuple[str, ...],
    records: Iterator[tuple[int, list[str]]],
    is_sheet: bool,
) -> Iterator[TableRow]:
    for number, cells in records:
        # A table copied from a chat ends with its code fence.
        if cells in (header, ["```"]) or not any(map(str.strip, cells)):
            continue
        extra = "".join(cells[len(columns) :]).strip()
        if extra and not is_sheet:
            cause = tr(
                "The row has more cells than the header: “{text}” is left over. "
                "Put quotation marks around a text that holds the separator.",
                text=shortened(extra),
            )
            raise row_fault(path, number, cause)
        if is_sheet:
            cells = cells + [""] * (len(columns) - len(cells))
        yield TableRow(number, dict(zip(columns, map(unguarded, cells), strict=False)))
