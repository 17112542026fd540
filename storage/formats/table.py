"""Finds the header of a table, whatever stands above it, and reads the rows by column name."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import dropwhile, islice
from pathlib import Path
from typing import NamedTuple

from base.errors import TribunaError
from base.i18n import tr
from storage.exports.formulas import unguarded
from storage.formats import limits
from storage.formats.choices import NO_COLUMN, ImportChoices
from storage.formats.csv_and_excel import TABS, Grid, Layouts
from storage.formats.text import fault, folded, row_fault, shortened, tidy
from storage.formats.times import CLOCK, seconds

NUMBER, TEXT, SPEAKER = "utterance_order", "transcription", "debater"
START, END = "start_time", "end_time"
MERGED = "argument_premise_evidence_claim"
RELATION_TYPE = "relation_type"
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
LABELS = ("argument", "premise", "evidence", "claim")

# For each column, its headers, the likeliest first.
_HEADERS = {
    TEXT: "transcription transcricao transcript text texto fala enunciado speech content sentence "
    "displaytext",
    NUMBER: "utterance_order uterrance_order utterance order ordem turn turno",
    SPEAKER: "debater speaker falante debatedor orador locutor participante participant name nome",
    START: "start_time start_seconds start start_ms starttime begin begin_time inicio "
    "tempo_inicial "
    "begin_time_hh_mm_ss_ms begin_time_ss_msec begin_time_msec tmin time timestamp timecode tempo",
    END: "end_time end_seconds end end_ms endtime fim tempo_final end_time_hh_mm_ss_ms "
    "end_time_ss_msec end_time_msec tmax",
    MERGED: f"{MERGED} argument_premisse_evidence_claim",
    "argument": "argument arguments argumento argumentos",
    "premise": "premise premisse premises premisses premissa premissas",
    "evidence": "evidence evidences evidencia evidencias",
    "claim": "claim claims afirmacao afirmacoes alegacao alegacoes",
    RELATION_TYPE: RELATION_TYPE,
}
_KNOWN = {header for headers in _HEADERS.values() for header in headers.split()}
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
    headers: tuple[str, ...] = ()
    """As written; the columns' numbers where the table has no header."""
    sheet: str = ""
    rivals: tuple[str, ...] = ()
    """The other sheets that hold a table of text."""
    above: str = ""
    """What stands above the header and may belong to the table."""

    def header(self, column: str) -> str:
        return self.headers[self.columns.index(column)]


class _Header(NamedTuple):
    known: int
    """How many of its names the readers know."""
    row: int
    """Its index."""
    names: tuple[str, ...] = ()

    @property
    def has_text(self) -> bool:
        return not set(_HEADERS[TEXT].split()).isdisjoint(self.names)


def whole_number(cell: str) -> int | None:
    """Read a whole number, also as pandas writes it (`7.0`) or a spreadsheet (`7E+00`)."""
    number = float(cell.replace(",", ".")) if _WHOLE.fullmatch(cell := cell.strip()) else None
    return int(number) if number is not None and number.is_integer() else None


def has_columns(layouts: Layouts) -> bool:
    """Tell a table from running text: by its header, or by three full columns."""
    headers = [_header(grid, ()) for grid in layouts.grids]
    if any(h.known > 1 and (h.has_text or way == TABS) for way, h in enumerate(headers)):
        return True
    return any(_is_rectangle(grid, way == TABS) for way, grid in enumerate(layouts.grids))


def _is_rectangle(grid: Grid, has_tabs: bool) -> bool:
    """Tell whether the rows under any title are alike. Prose has commas, so these need a time."""
    rows = [[cell for cell in cells if cell.strip()] for cells in _first_rows(grid)]
    rows = [cells for cells in rows if cells and not cells[0].startswith("```")]
    body = list(dropwhile(lambda cells: len(cells) < 3, rows))
    are_timed = all(any(re.fullmatch(CLOCK, cell) for cell in cells) for cells in body[1:])
    is_alike = len(set(map(len, body))) == 1 and len(body) >= max(2, len(rows) / 3)
    return is_alike and (has_tabs or (are_timed and " " not in "".join(c[:1] for c in body[-1])))


def find_table(path: Path, layouts: Layouts, choices: ImportChoices) -> InputTable:
    """Read the layout with the best header, or else the one that is most like a table."""
    ways = _ways(path, layouts, choices.sheet)
    asked = [folded(name) for name in choices.columns.values() if not name.isdigit()]
    headers = {way: _header(grid, asked) for way, grid in enumerate(layouts.grids)}
    best = max(ways, key=lambda way: (headers[way].known, len(headers[way].names)))
    known, at, names = headers[best]
    is_headed = known > 1 or headers[best].has_text or not set(asked).isdisjoint(names)
    has_header = True
    if not is_headed:
        best = max(ways, key=lambda way: _regularity(layouts.grids[way]))
        at, has_header = _first_full_row(layouts.grids[best])
    grid = layouts.grids[best]
    first = next(islice(grid(), at, None), [])
    if layouts.spaced and _is_spaced(grid, at):
        grid = layouts.spaced[best]
    header = next(islice(grid(), at, None), []) if has_header else []
    if any(first[limits.COLUMNS :]):
        cause = tr("The table is over the limit of {limit} columns.", limit=limits.COLUMNS)
        raise row_fault(path, at + 1, cause)
    written = header or [""] * len(first)
    titles = tuple(
        tidy(cell[:200]) or str(n) for n, cell in enumerate(written[: limits.COLUMNS], 1)
    )
    columns = _columns(path, at + 1, titles, choices.columns)
    records = islice(enumerate(grid(), 1), at + has_header, None)
    rows = tuple(_rows(path, header, columns, records, bool(layouts.sheets)))
    sheet = layouts.sheets[best] if layouts.sheets else ""
    rivals = (
        name
        for way, name in enumerate(layouts.sheets)
        if way != best and (headers[way].has_text or _regularity(layouts.grids[way])[0] > 2)
    )
    above = (
        cells
        for cells in islice(grid(), at)
        if not is_headed or 1 < len(first) == sum(map(bool, cells))
    )
    skipped = shortened(" ".join(cell for cells in above for cell in cells), 200)
    return InputTable(path, columns, rows, titles, sheet, tuple(rivals), skipped)


def _ways(path: Path, layouts: Layouts, sheet: str | None) -> list[int]:
    if not (sheet and layouts.sheets):
        return list(range(len(layouts.grids)))
    names = [tidy(name).casefold() for name in layouts.sheets]
    if tidy(sheet).casefold() not in names:
        cause = tr(
            "No sheet is named “{name}”. Sheets: {names}.",
            name=sheet,
            names=", ".join(layouts.sheets),
        )
        raise fault(path, cause)
    return [names.index(tidy(sheet).casefold())]


def _first_rows(grid: Grid) -> list[list[str]]:
    rows = []
    # Under the wrong delimiter, quoted cells look malformed.
    with suppress(TribunaError):
        for cells in islice(grid(), _TITLE_ROWS):
            rows.append(cells)
    return rows


def _is_spaced(grid: Grid, header: int) -> bool:
    """Tell whether spaces follow the delimiters. Left in a text, one would count as a token."""
    later = next(islice(grid(), header, None), [])[1:]
    return bool(later) and all(cell.startswith(" ") for cell in later)


def _header(grid: Grid, asked: Sequence[str]) -> _Header:
    """Return the row that has most names which the readers know, or which the user asked for."""
    best = _Header(0, 0)
    for index, cells in enumerate(_first_rows(grid)):
        names = tuple(folded(cell) for cell in cells if len(cell) < 60)
        if (known := len(_KNOWN.union(asked).intersection(names))) > best.known:
            best = _Header(known, index, names)
    return best


def _regularity(grid: Grid) -> tuple[int, int]:
    """Return how many of the first rows have the commonest width above one, and that width."""
    widths = Counter(len(cells) for cells in _first_rows(grid) if len(cells) > 1 and any(cells))
    return max(((count, width) for width, count in widths.items()), default=(0, 1))


def _first_full_row(grid: Grid) -> tuple[int, bool]:
    """Return the index of a table's first row, and whether that row reads like a header."""
    width = _regularity(grid)[1]
    rows = _first_rows(grid)
    full = (at for at, cells in enumerate(rows) if len(cells) == width)
    at = next((at for at in full if sum(map(bool, rows[at])) >= min(width, 2)), 0)
    first = rows[at] if rows else []
    below = {pair for cells in rows[at + 1 :] if cells != first for pair in enumerate(cells)}
    is_data = any(
        pair in below or seconds(cell) is not None or len(cell.split()) > 4 or cell[-1] in ".!?"
        for pair in enumerate(first)
        if (cell := pair[1].strip())
    )
    return at, not is_data


def _columns(
    path: Path, row: int, titles: Sequence[str], chosen: Mapping[str, str]
) -> tuple[str, ...]:
    """Name each column after its role, which the user chose or its header tells."""
    names = [folded(title) for title in titles]
    roles = {
        _chosen(path, titles, name): role for role, name in chosen.items() if name != NO_COLUMN
    }
    for role, headers in _HEADERS.items():
        free = [name for at, name in enumerate(names) if at not in roles]
        found = next((name for name in headers.split() if name in free), None)
        if found and role not in chosen:
            if free.count(found) > 1:
                raise row_fault(path, row, tr("Two columns are named “{name}”.", name=found))
            roles[next(at for at, n in enumerate(names) if n == found and at not in roles)] = role
    return tuple(
        roles.get(at) or (f"column_{at + 1}" if name in (*_HEADERS, "", *names[:at]) else name)
        for at, name in enumerate(names)
    )


def _chosen(path: Path, titles: Sequence[str], wanted: str) -> int:
    if wanted.isdecimal() and 0 < int(wanted[:9]) <= len(titles):
        return int(wanted) - 1
    for form in (tidy, folded):
        if form(wanted) and form(wanted) in (names := [form(title) for title in titles]):
            return names.index(form(wanted))
    cause = tr(
        "No column is named “{name}”. Columns: {names}.",
        name=wanted,
        names=shortened(", ".join(titles), 300),
    )
    raise fault(path, cause)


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
