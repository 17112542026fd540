"""Writes rows of values into an XlsxWriter worksheet that is in `constant_memory` mode.

XlsxWriter's own calls build each cell anew, which takes most of a large workbook's time. Most cells
of our tables repeat, so each is built once here. A test holds the result to that of those calls.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from typing import Any

from storage.exports.formulas import guarded

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LIKE_AN_ESCAPE = re.compile("_x[0-9a-fA-F]{4}_")
_KEPT_CELLS = 4096


class RowWriter:
    """Writes a worksheet's bold heading, and then its rows in order."""

    def __init__(self, workbook: Any, worksheet: Any, columns: Sequence[str]) -> None:
        from xlsxwriter.utility import xl_col_to_name

        self.last_row = 0
        """Counts from 0, which is the heading."""
        self._worksheet = worksheet
        self._openings = [f'<c r="{xl_col_to_name(at)}' for at in range(len(columns))]
        self._cell = lru_cache(_KEPT_CELLS, typed=True)(self._cell_ending)
        bold = _style(workbook, bold=True)
        self._figure = _style(workbook, num_format="0.000")
        # Without it, a text such as `=1+1` would become a formula once the user edits its cell.
        self._literal = _style(workbook, quote_prefix=True)
        worksheet.dim_rowmin = worksheet.dim_rowmax = worksheet.dim_colmin = 0
        worksheet.dim_colmax = max(len(columns) - 1, 0)
        worksheet.fh.write(self._row("1", [_text_ending(title, bold) for title in columns]))

    def write(self, rows: Iterable[Sequence[object]]) -> None:
        numbered = enumerate(rows, self.last_row + 2)
        written = [self._row(str(number), map(self._cell, row)) for number, row in numbered]
        self._worksheet.fh.write("".join(written))
        self.last_row = self._worksheet.dim_rowmax = self.last_row + len(written)

    def _row(self, number: str, endings: Iterable[str]) -> str:
        parts = zip(self._openings, endings, strict=True)
        cells = "".join([f"{opening}{number}{ending}" for opening, ending in parts if ending])
        return f'<row r="{number}">{cells}</row>'

    def _cell_ending(self, value: object) -> str:
        """Return a cell's XML from the end of its address on; nothing for an empty cell."""
        if isinstance(value, str):
            return _text_ending(value, "" if guarded(value) is value else self._literal)
        if value is None or value != value:
            return ""
        return f'"{self._figure * isinstance(value, float)}><v>{value:.16G}</v></c>'


def _style(workbook: Any, **properties: object) -> str:
    return f' s="{workbook.add_format(properties)._get_xf_index()}"'


def _text_ending(text: str, style: str) -> str:
    if not text:
        return ""
    text = _LIKE_AN_ESCAPE.sub(r"_x005F\g<0>", _NOT_IN_XML.sub("\ufffd", text))
    text = escape(text.replace("\r", "_x000D_"), quote=False)
    space = ' xml:space="preserve"' * (text[0].isspace() or text[-1].isspace())
    return f'"{style} t="inlineStr"><is><t{space}>{text}</t></is></c>'
