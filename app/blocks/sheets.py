"""Tables as sheets, for workbooks."""

from collections.abc import Sequence

from app.blocks import Table, TableCell
from base.i18n import tr
from storage.exports.sheets import Sheet


def sheet_of(tables: Sequence[Table]) -> Sheet:
    """Return the tables as one sheet. Several are told apart by a column of their titles."""
    several = len(tables) > 1
    names = _distinct([tr("Table")] * several + list(tables[0].columns))
    rows = (
        [*[table.title] * several, *[v.value if isinstance(v, TableCell) else v for v in row]]
        for table in tables
        for row in table.rows
    )
    return Sheet(names, rows)


def _distinct(names: Sequence[str]) -> list[str]:
    """Return the names made distinct, since a run may have the name of another column."""
    found: list[str] = []
    for name in names:
        while name in found:
            name += "'"
        found.append(name)
    return found
