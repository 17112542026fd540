"""The report as a Word document, with real styles, tables and numbered captions."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from math import ceil
from pathlib import Path
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Cm, Pt, RGBColor

from app.blocks import (
    Block,
    Example,
    Paragraph,
    Section,
    Subheading,
    Table,
    TableCell,
    as_cell,
    plain_line,
)
from app.blocks.brackets import bracket_lines
from app.charts import Chart
from app.charts.rendering import for_paper
from base.i18n import language, tr
from base.progress import Progress
from storage.exports.atomic import replacing

_MOST_ROWS = 500
_ROWS_KEPT_TOGETHER = 14
_TEXT_CM = 17.0
_LETTER_CM, _PADDING_CM = 0.195, 0.35
"""The width of a digit in a table's type, and of a cell's margins."""
_WIDEST_WORD_CM = 4.0
_INK, _MUTED, _WARNING = "1A2030", "5B6578", "93420B"
_RULE = 'w:val="single" w:sz="6" w:space="0" w:color="1A2030"'
_TABLE_STYLE = f"""
<w:style {nsdecls("w")} w:type="table" w:customStyle="1" w:styleId="Ruled">
  <w:name w:val="Ruled"/><w:basedOn w:val="TableNormal"/>
  <w:tblPr>
    <w:tblBorders><w:top {_RULE}/><w:bottom {_RULE}/></w:tblBorders>
    <w:tblCellMar><w:left w:w="70" w:type="dxa"/><w:right w:w="70" w:type="dxa"/></w:tblCellMar>
  </w:tblPr>
  <w:tblStylePr w:type="firstRow">
    <w:tcPr><w:tcBorders><w:bottom {_RULE}/></w:tcBorders></w:tcPr>
  </w:tblStylePr>
</w:style>"""


def write_word(
    title: str, subtitle: str, sections: Sequence[Section], path: Path, progress: Progress
) -> None:
    """Write the sections as a .docx file."""
    writer = _Writer(title, subtitle)
    for section in progress.track(sections, tr("Drawing the charts")):
        writer.add_text(section.title, "Heading 1")
        for block in section.blocks:
            progress.check()
            writer.add_block(block)
    with replacing(path) as draft:
        writer.document.save(str(draft))


class _Writer:
    def __init__(self, title: str, subtitle: str) -> None:
        self.document: Any = _blank_document(plain_line(title))
        self._numbers: Counter[str] = Counter()
        # Looking a style up by name for each cell would take most of the time.
        self._style_ids = {style.name: style.style_id for style in self.document.styles}
        self.add_text(title, "Title")
        self.add_text(subtitle, "Note")

    def add_text(self, text: str, style: str = "Normal") -> None:
        for line in filter(None, map(plain_line, text.splitlines())):
            self.document.add_paragraph(line, style)

    def add_block(self, block: Block) -> None:
        if isinstance(block, Paragraph):
            styles = {"muted": "Note", "warning": "Warning"}
            self.add_text(block.text, styles.get(block.tone, "Normal"))
        elif isinstance(block, Subheading):
            self.add_text(block.text, "Heading 2")
        elif isinstance(block, Example):
            self._add_example(block)
        elif isinstance(block, Chart):
            self._add_chart(block)
        elif isinstance(block, Table) and not block.workbook_only:
            self._add_table(block)

    def _add_caption(self, kind: str, title: str) -> Any:
        caption = self.document.add_paragraph(f"{kind} ", "Caption")
        self._add_number(caption, kind)
        caption.add_run(f". {plain_line(title)}")
        return caption

    def _add_number(self, paragraph: Any, kind: str) -> None:
        """Number it with a field, so that Word renumbers and cross-refers to it in a paper."""
        self._numbers[kind] += 1
        _add_field(paragraph, rf"SEQ {kind} \* ARABIC", str(self._numbers[kind]))

    def _add_chart(self, chart: Chart) -> None:
        holder = self.document.add_paragraph()
        holder.paragraph_format.keep_with_next = True
        holder.paragraph_format.space_before = Pt(8)
        picture = holder.add_run().add_picture(io.BytesIO(for_paper(chart, "png")), Cm(_TEXT_CM))
        if (excess := picture.height / Cm(22)) > 1:
            picture.width, picture.height = int(picture.width / excess), Cm(22)
        picture._inline.attrib.update({"distL": "0", "distR": "0"})
        picture._inline.docPr.set("descr", plain_line(chart.title))
        caption = self._add_caption(tr("Figure {n}", n="").strip(), chart.title)
        caption.paragraph_format.keep_with_next = bool(chart.note)
        caption.paragraph_format.space_before = Pt(0)
        self.add_text(chart.note, "Note")

    def _add_table(self, block: Table) -> None:
        rows = [[TableCell(title, bold=True) for title in block.columns]]
        rows += [[as_cell(value) for value in row] for row in block.rows[:_MOST_ROWS]]
        numeric = [block.is_numeric(at) for at in range(len(block.columns))]
        texts = [[plain_line(cell.text) for cell in row] for row in rows]
        cut = tr("Only the first {n} rows are shown. The workbook has every row.", n=_MOST_ROWS)
        note = plain_line(" ".join([cut * (len(block.rows) > _MOST_ROWS), block.note]))
        self._add_caption(tr("Table"), block.title)
        for part, widths in enumerate(_column_widths(texts, numeric)):
            if part:
                self.document.add_paragraph(tr("(continued)"), "Caption")
            columns = [
                _fitted([row[at] for row in texts], widths[at], numeric[at]) for at in widths
            ]
            table = self._add_grid(list(widths.values()), "Ruled")
            for at, row in enumerate(rows):
                joined = len(rows) <= _ROWS_KEPT_TOGETHER or at < 3
                joined = bool(note) if at == len(rows) - 1 else joined
                paragraphs = self._add_row(table, "Table Text", joined, heads=not at)
                for paragraph, column, place in zip(paragraphs, columns, widths, strict=True):
                    paragraph.add_run(column[at]).bold = row[place].bold or None
                    if numeric[place]:
                        paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
        self.document.add_paragraph(note, "Note")

    def _add_example(self, example: Example) -> None:
        table = self._add_grid([1.3, 0.9, 3.0, _TEXT_CM - 5.2], "Normal Table")
        for at, line in enumerate(bracket_lines(example)):
            number, letter, title, text = self._add_row(table, "Example", joined=True)
            if not at:
                number.add_run("(")
                self._add_number(number, tr("Example"))
                number.add_run(")")
            letter.add_run(line.letter)
            title.add_run(line.title)
            for piece in line.pieces:
                font = text.add_run(piece.text).font
                font.subscript = piece.is_label or None
                if piece.colour:
                    font.color.rgb = RGBColor.from_string(piece.colour[1:].upper())
            if line.note:
                text.add_run(f" ({line.note})").font.color.rgb = RGBColor.from_string(_MUTED)
        self._add_row(table, "Example", joined=False)[-1].add_run(f"({plain_line(example.title)})")
        self.document.add_paragraph(plain_line(example.note), "Note")

    def _add_grid(self, widths: Sequence[float], style: str) -> Any:
        table = self.document.add_table(0, len(widths), style)
        table.autofit = False
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Cm(width)
        return table

    def _add_row(self, table: Any, style: str, joined: bool, heads: bool = False) -> list[Any]:
        """Add a row and return its cells' paragraphs. A `joined` one stays on the next's page."""
        row = table.add_row()
        for flag in ["cantSplit", *["tblHeader"] * heads]:
            row._tr.get_or_add_trPr().append(parse_xml(f"<w:{flag} {nsdecls('w')}/>"))
        paragraphs = [cell.paragraphs[0] for cell in row.cells]
        for paragraph in paragraphs:
            paragraph._p.style = self._style_ids[style]
            paragraph.paragraph_format.keep_with_next = joined or None
        return paragraphs


def _column_widths(
    texts: Sequence[Sequence[str]], numeric: Sequence[bool]
) -> Iterator[dict[int, float]]:
    """Yield the columns' widths in centimetres, in as many parts as the page's width needs.

    Every part repeats the columns of text at the left, which say what a row is.
    """
    least, wanted = [], []
    for title, *cells in zip(*texts, strict=True):
        words = {word for text in (title, *cells) for word in text.split()}
        longest = max(map(_width, set(cells)), default=0)
        least.append(min(max([*map(_width, words), longest / 2.5, _PADDING_CM]), _WIDEST_WORD_CM))
        wanted.append(min(max(least[-1], longest, min(_width(title), 2.6)), _TEXT_CM))
    names = list(range(min([*numeric, True].index(True), 2) or 1))
    room = _TEXT_CM - sum(least[at] for at in names)
    others = sum(least[len(names) :])
    # Parts of about one width, so that the last is not a column or two on their own.
    even = others / ceil(others / room) if others > room else room
    parts, used = [list(names)], 0.0
    for at in range(len(names), len(least)):
        if used >= even or used + least[at] > room:
            parts.append(list(names))
            used = 0
        parts[-1].append(at)
        used += least[at]
    for part in parts:
        spare = _TEXT_CM - sum(least[at] for at in part)
        share = min(1.0, spare / (sum(wanted[at] - least[at] for at in part) or 1))
        yield {at: least[at] + share * (wanted[at] - least[at]) for at in part}


def _fitted(column: list[str], width: float, numeric: bool) -> list[str]:
    """Set every figure of a column above its interval, if some do not fit beside theirs."""
    title, *cells = column
    if numeric and any(_width(text) > width + 0.01 for text in cells):
        return [title, *(text.replace(" (", "\n(", 1) for text in cells)]
    return column


def _width(text: str) -> float:
    """Estimate a cell's width in centimetres, generously, since the reader's fonts are unknown."""
    narrow, wide = (sum(map(text.count, letters)) for letters in (" .,;:()-fijlrt", "mwMW%"))
    capitals = sum(map(str.isupper, text))
    return _PADDING_CM + _LETTER_CM * (len(text) - 0.4 * narrow + 0.5 * wide + 0.15 * capitals)


def _blank_document(title: str) -> Any:
    document: Any = docx.Document()
    code = {"pt": "pt-BR"}.get(language(), "en-GB")
    about = document.core_properties
    about.title, about.author, about.comments, about.language = title[:250], "", "", code
    about.created = about.modified = datetime.now(UTC)
    document.styles.element.find(f".//{qn('w:lang')}").set(qn("w:val"), code)
    page = document.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Cm(2)
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    _add_field(footer, "PAGE", "1")
    _define_styles(document.styles)
    return document


def _define_styles(styles: Any) -> None:
    styles.element.append(parse_xml(_TABLE_STYLE))
    for name, size, colour, before, after in (
        ("Normal", 11, _INK, 0, 7),
        ("Title", 22, _INK, 0, 6),
        ("Heading 1", 15, _INK, 20, 6),
        ("Heading 2", 12, _INK, 14, 4),
        ("Caption", 10, _INK, 10, 4),
        ("Note", 9, _MUTED, 3, 8),
        ("Warning", 11, _WARNING, 0, 7),
        ("Table Text", 9, _INK, 1, 1),
        ("Example", 10.5, _INK, 0, 3),
    ):
        if name not in styles:
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        font, spacing = styles[name].font, styles[name].paragraph_format
        font.size, font.color.rgb = Pt(size), RGBColor.from_string(colour)
        spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1
    styles["Normal"].font.name = "Calibri"
    styles["Caption"].paragraph_format.keep_with_next = True


def _add_field(paragraph: Any, instruction: str, shown: str) -> None:
    field = parse_xml(f"<w:fldSimple {nsdecls('w')}/>")
    field.set(qn("w:instr"), instruction)
    field.append(paragraph.add_run(shown)._r)
    paragraph._p.append(field)
