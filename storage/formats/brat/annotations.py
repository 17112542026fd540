"""Parses an .ann file."""

import re
from itertools import pairwise
from pathlib import Path

from base.i18n import tr
from storage.formats.standoff import Annotations, Attribute, MarkedLink, MarkedSpan
from storage.formats.text import BOM, LINE_END, few_lines, line_fault, shortened

_ID = re.compile(r"(?:[TRAMEN]\d\S*|#\S*|\*)(?=\s|$)")
_PIECE = r"[0-9]{1,9} +[0-9]{1,9}"
_SPAN = re.compile(rf"\s++(\S++)[ \t]++({_PIECE}(?: *; *{_PIECE})*+)(?:\s(.*))?", re.DOTALL)
_LINK = re.compile(r"\s++(\S++)\s++([^\s:]++):(\S++)\s++([^\s:]++):(\S++)\s*+")


def parse_annotations(path: Path, text: str) -> Annotations:
    found = Annotations()
    open_mark = None
    for number, line in enumerate(LINE_END.split(few_lines(path, text)), 1):
        line = line.lstrip(f"{BOM} \t")
        if not line.strip():
            continue
        name = _ID.match(line)
        if name is None and open_mark and _lacks(found.marks[open_mark], line):
            # Some tools copy a span's line breaks into its quotation.
            mark = found.marks[open_mark]
            found.marks[open_mark] = mark._replace(quotation=f"{mark.quotation} {line}")
            continue
        if name and name[0] in found.marks:
            raise line_fault(path, number, tr("The id “{name}” is used twice.", name=name[0]))
        if name is None or not _add(found, name[0], line[name.end() :]):
            cause = tr("“{text}” is not a brat annotation.", text=shortened(line))
            raise line_fault(path, number, cause)
        open_mark = name[0] if name[0] in found.marks else None
    return found


def _lacks(mark: MarkedSpan, line: str) -> bool:
    size = sum(end - start + 1 for start, end in mark.ranges)
    return len(mark.quotation) + len(line.strip()) < size


def _add(found: Annotations, name: str, rest: str) -> bool:
    words = rest.split()
    if name[0] == "T" and (span := _SPAN.fullmatch(rest)):
        numbers = [int(number) for number in re.findall("[0-9]+", span[2])]
        ranges = tuple(zip(numbers[::2], numbers[1::2], strict=True))
        found.marks[name] = MarkedSpan(name, span[1].lower(), ranges, span[3] or "")
    elif name[0] == "R" and (link := _LINK.fullmatch(rest)):
        ends = (link[5], link[3]) if link[2].lower() == "arg2" else (link[3], link[5])
        found.links.append(MarkedLink(name, link[1].lower(), *ends))
    elif name == "*" and len(words) >= 3:
        found.links += [MarkedLink(name, words[0].lower(), *ends) for ends in pairwise(words[1:])]
    elif name[0] in "AM" and len(words) >= 2:
        found.attributes.append(Attribute(words[0].lower(), words[1], " ".join(words[2:])))
    elif name[0] in "#EN":
        found.others += 1
    else:
        return False
    return True
