"""The rows that we write into a worksheet are those that XlsxWriter's own calls would write."""

import re
from io import BytesIO
from zipfile import ZipFile

from hypothesis import example, given
from hypothesis import strategies as st
from xlsxwriter import Workbook

from storage.exports.formulas import guarded
from storage.exports.worksheet_rows import RowWriter

_PIECES = st.sampled_from([*"aç😀 \t\r\n\xa0<>&\"'=-_", "_x000D_", "x0041_"])
_VALUES = st.one_of(
    st.none(),
    st.integers(-(10**9), 10**9),
    st.floats(allow_infinity=False, allow_nan=False).map(lambda figure: figure + 0.0),
    st.lists(_PIECES, max_size=5).map("".join),
)
_COLUMNS = ("first", "<second>", "third")


def sheet_xml(fill, rows):
    file = BytesIO()
    with Workbook(file, {"constant_memory": True}) as workbook:
        fill(workbook, workbook.add_worksheet(), rows)
    with ZipFile(file) as package:
        return package.read("xl/worksheets/sheet1.xml").decode()


def ours(workbook, worksheet, rows):
    writer = RowWriter(workbook, worksheet, _COLUMNS)
    writer.write(rows[:2])
    writer.write(rows[2:])


def theirs(workbook, worksheet, rows):
    kinds = ({"bold": True}, {"num_format": "0.000"}, {"quote_prefix": True})
    bold, figure, literal = map(workbook.add_format, kinds)
    worksheet.write_row(0, 0, _COLUMNS, bold)
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row):
            if isinstance(value, str) and value:
                style = None if guarded(value) is value else literal
                worksheet.write_string(number, column, value, style)
            elif value not in (None, ""):
                style = figure if isinstance(value, float) else None
                worksheet.write_number(number, column, value, style)


@given(st.lists(st.tuples(st.integers(0, 3), _VALUES, _VALUES), max_size=5))
@example([(1, True, 1.0), (0, "_x000D_\r", " a")])
def test_the_sheet_is_the_one_that_xlsxwriter_writes(rows):
    # XlsxWriter numbers the styles in the order of their first use.
    rows = [(0.5, "=1+1", None), *rows]
    written = sheet_xml(ours, rows)
    assert written == sheet_xml(theirs, rows)
    assert len(re.findall("<row ", written)) == 1 + len(rows)
