"""The texts of a table on the screen, as they go to the clipboard and into a CSV file."""

import re
from collections import UserString
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from app.blocks import plain_line
from base.i18n import language
from storage.exports.formulas import guarded
from storage.exports.sheets import Sheet, save_csv

MOST_COPIED = 5000
_NUMBER = re.compile(r"[-+−]?\d+(?:[.,]\d+)?")
# How Excel and Calc are told that a cell is text, and never a formula or a date.
_AS_TEXT = """ style="mso-number-format:'\\@'" sdnum="1033;0;@\""""

Texts = Sequence[str]


def table_text(titles: Texts, rows: Iterable[Texts], numeric: Sequence[bool]) -> str:
    """Return the table as lines of cells parted by tabs."""
    lines = [_typed(titles, [False] * len(titles)), *(_typed(row, numeric) for row in rows)]
    cells = (
        [guarded(plain_line(c)) if isinstance(c, str) else str(c) for c in line] for line in lines
    )
    return "".join("\t".join(line) + "\n" for line in cells)


def table_html(titles: Texts, rows: Iterable[Texts], numeric: Sequence[bool]) -> str:
    """Return the table as HTML, which a word processor pastes as a table."""

    def line(tag: str, texts: Sequence[str | UserString]) -> str:
        cells = [
            f'<{tag} align="{"right" if right else "left"}"{_AS_TEXT * isinstance(text, str)}>'
            f"{escape(plain_line(str(text)))}</{tag}>"
            for text, right in zip(texts, numeric, strict=True)
        ]
        return f"<tr>{''.join(cells)}</tr>"

    body = "\n".join(line("td", _typed(row, numeric)) for row in rows)
    return (
        '<table border="1" cellspacing="0" cellpadding="3" style="border-collapse:collapse">'
        f"<thead>{line('th', titles)}</thead><tbody>{body}</tbody></table>"
    )


def save_texts(titles: Texts, rows: Iterable[Texts], numeric: Sequence[bool], path: Path) -> None:
    """Save the table as CSV, with semicolons where its figures have decimal commas."""
    save_csv(Sheet(titles, (_typed(row, numeric) for row in rows)), path, language() == "pt")


def _typed(row: Texts, numeric: Sequence[bool]) -> list[str | UserString]:
    """Set the numbers apart from the texts, or `+0.03` would be guarded as a formula."""
    return [
        UserString(text.replace("−", "-").lstrip("+"))
        if right and _NUMBER.fullmatch(text)
        else text
        for text, right in zip(row, numeric, strict=True)
    ]
