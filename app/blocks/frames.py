"""Tables as data frames, for workbooks."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from app.blocks import Table, as_cell
from base.i18n import tr


def frame_of(tables: Sequence[Table]) -> pd.DataFrame:
    """Return the tables as one frame. Several are told apart by a column of their titles."""
    several = len(tables) > 1
    names = _distinct([tr("Table")] * several + list(tables[0].columns))
    rows = [
        [*[table.title] * several, *(as_cell(value).value for value in row)]
        for table in tables
        for row in table.rows
    ]
    columns = list(zip(*rows, strict=True)) or [()] * len(names)
    return pd.DataFrame({n: _column(values) for n, values in zip(names, columns, strict=True)})


def _column(values: Sequence[Any]) -> "pd.Series[Any]":
    kinds = {type(value) for value in values if value is not None}
    known: dict[type, str] = {int: "Int64", float: "float64", str: "str"}
    return pd.Series(
        values, dtype=known.get(kinds.pop(), "object") if len(kinds) == 1 else "object"
    )


def _distinct(names: Sequence[str]) -> list[str]:
    """Return the names made distinct, since a run may have the name of another column."""
    found: list[str] = []
    for name in names:
        while name in found:
            name += "'"
        found.append(name)
    return found
