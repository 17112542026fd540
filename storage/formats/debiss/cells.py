"""Reads cells such as `[('claim_1', 52, 65)]`. They look like Python, but nothing is evaluated."""

import re
from functools import lru_cache
from typing import NamedTuple

from storage.formats.text import folded

_INDEX = r"(-?[0-9]{1,9})(?:\.0)?"
# Possessive quantifiers keep the time linear, whatever the cell holds.
_ENTRY = re.compile(
    rf"""[(\[]\s*+['"‘’“”]([^'"‘’“”]{{0,200}}+)['"‘’“”]\s*+,\s*+{_INDEX}\s*+,\s*+{_INDEX}"""
    r"\s*+,?\s*+[)\]]"
)
_FRAME = re.compile(r"(?:\[\|?(?:,\|)*+,?\]|\|(?:,\|)*+,?)?")
_NOTHING = {"nan", "none", "null", "na", "n/a", "-"}
_SPELLINGS = {"premisse": "premise", "clam": "claim"}


class TokenSpan(NamedTuple):
    name: str
    first: int
    last: int


class Name(NamedTuple):
    """The parts of `evidence_example_2`, or of `evidence_2 (hist)`."""

    label: str
    subtype: str
    number: str


def parse_cell(cell: str) -> list[TokenSpan] | None:
    """Read a list of (name, first token, last token); None if the cell is no such list."""
    cell = cell.strip()
    if cell == "[]" or cell.lower() in _NOTHING:
        return []
    frame = "".join(_ENTRY.sub("|", cell.replace("|", "?")).split())
    if not _FRAME.fullmatch(frame):
        return None
    return [TokenSpan(name, int(first), int(last)) for name, first, last in _ENTRY.findall(cell)]


def format_cell(entries: list[TokenSpan]) -> str:
    return repr([tuple(entry) for entry in entries])


@lru_cache(maxsize=4096)
def parse_name(name: str, labels: tuple[str, ...]) -> Name:
    """Split a span's name. The label is empty where the name holds none of `labels`."""
    plain = folded(name)
    words = [_SPELLINGS.get(word, word) for word in re.findall("[a-z]+", plain)]
    label = next((word for word in words if word in labels), "")
    numbers = re.findall("[0-9]+", plain)
    subtype = "_".join(word for word in words if word != label)
    return Name(label, subtype, numbers[-1].lstrip("0") if numbers else "")
