"""Parses an .ann file, and checks its spans against their quotations."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from argumentation import findings
from argumentation.debate import Finding, Range, Span
from argumentation.tokens import trimmed
from base.i18n import later, tr
from storage.formats.text import BOM, LINE_END, few_lines, line_fault, shortened, tidy

_ID = re.compile(r"(?:[TRAMEN]\d\S*|#\S*|\*)(?=\s|$)")
_PIECE = r"[0-9]{1,9} +[0-9]{1,9}"
_SPAN = re.compile(rf"\s++(\S++)[ \t]++({_PIECE}(?: *; *{_PIECE})*+)(?:\s(.*))?", re.DOTALL)
_LINK = re.compile(r"\s++(\S++)\s++([^\s:]++):(\S++)\s++([^\s:]++):(\S++)\s*+")
SAME_SPAN = "parts_of_same"
_PAST_END = later("{name} runs past the end of the text. It was cut to fit.")
_NO_TEXT = later("{name} covers no text. It was left out.")
_DIFFERS = later("{name} covers “{text}”, but the file quotes it as “{quotation}”.")
_MIXED = later("{name} is made of parts with different labels. It has the label of the first.")


class BratSpan(NamedTuple):
    id: str
    label: str
    ranges: tuple[Range, ...]
    quotation: str


class BratLink(NamedTuple):
    id: str
    type: str
    source: str
    target: str


class Attribute(NamedTuple):
    name: str
    target: str
    value: str


@dataclass
class Annotations:
    marks: dict[str, BratSpan] = field(default_factory=dict)
    links: list[BratLink] = field(default_factory=list)
    attributes: list[Attribute] = field(default_factory=list)
    others: int = 0
    """Notes, events and normalisations, for which gold has no place."""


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


def _lacks(mark: BratSpan, line: str) -> bool:
    size = sum(end - start + 1 for start, end in mark.ranges)
    return len(mark.quotation) + len(line.strip()) < size


def _add(found: Annotations, name: str, rest: str) -> bool:
    words = rest.split()
    if name[0] == "T" and (span := _SPAN.fullmatch(rest)):
        numbers = [int(number) for number in re.findall("[0-9]+", span[2])]
        ranges = tuple(zip(numbers[::2], numbers[1::2], strict=True))
        found.marks[name] = BratSpan(name, span[1].lower(), ranges, span[3] or "")
    elif name[0] == "R" and (link := _LINK.fullmatch(rest)):
        ends = (link[5], link[3]) if link[2].lower() == "arg2" else (link[3], link[5])
        found.links.append(BratLink(name, link[1].lower(), *ends))
    elif name == "*" and len(words) >= 3:
        found.links += [BratLink(name, words[0].lower(), *ends) for ends in pairwise(words[1:])]
    elif name[0] in "AM" and len(words) >= 2:
        found.attributes.append(Attribute(words[0].lower(), words[1], " ".join(words[2:])))
    elif name[0] in "#EN":
        found.others += 1
    else:
        return False
    return True


def misquoted(text: str, mark: BratSpan) -> bool:
    """Tell whether the mark's quotation, if any, differs from its text in more than spaces."""
    covered, quoted = _covered(text, mark), mark.quotation
    return covered != quoted and bool(quoted.strip()) and _bare(covered) != _bare(quoted)


def document_spans(text: str, annotations: Annotations) -> tuple[dict[str, Span], list[Finding]]:
    """Return spans by brat's id, counted in the whole document; parts share their span."""
    spans: dict[str, Span] = {}
    found: list[Finding] = []
    for marks in _groups(annotations):
        name, key = marks[0].id, f"s{len(spans) + 1}"
        ranges = _pieces(text, (piece for mark in marks for piece in mark.ranges))
        if not ranges:
            kind = findings.PAST_END if marks[0].ranges[0][0] >= len(text) else findings.LEFT_OUT
            found.append(Finding(kind, None, _NO_TEXT, {"name": name}))
            continue
        edges = [edge for mark in marks for piece in mark.ranges for edge in piece]
        span = Span(key, marks[0].label, 0, ranges, "", "", name, (min(edges), max(edges)))
        spans.update({mark.id: span for mark in marks})
        found += [replace(finding, span=key) for mark in marks if (finding := _check(text, mark))]
        if len({mark.label for mark in marks}) > 1:
            found.append(Finding(findings.REPAIRED, None, _MIXED, {"name": name}, key))
    return spans, found


def _covered(text: str, mark: BratSpan) -> str:
    return " ".join([text[start:end] for start, end in mark.ranges])


def _bare(text: str) -> str:
    return tidy(text).replace(" ", "").replace(BOM, "")


def _check(text: str, mark: BratSpan) -> Finding | None:
    if max(end for _, end in mark.ranges) > len(text):
        return Finding(findings.PAST_END, None, _PAST_END, {"name": mark.id})
    if misquoted(text, mark):
        covered, quoted = shortened(_covered(text, mark), 120), shortened(mark.quotation, 120)
        values = {"name": mark.id, "text": covered, "quotation": quoted}
        return Finding(findings.QUOTATION, None, _DIFFERS, values)
    return None


def _groups(annotations: Annotations) -> list[list[BratSpan]]:
    marks = annotations.marks
    neighbours = defaultdict(list)
    for link in annotations.links:
        if link.type == SAME_SPAN and link.source in marks and link.target in marks:
            neighbours[link.source].append(link.target)
            neighbours[link.target].append(link.source)
    groups, seen = [], set()
    for name in marks:
        group, waiting = [], [name]
        while waiting:
            if (part := waiting.pop()) not in seen:
                seen.add(part)
                group.append(marks[part])
                waiting += neighbours[part]
        if group:
            groups.append(sorted(group, key=lambda mark: mark.ranges))
    return groups


def _pieces(text: str, ranges: Iterable[Range]) -> tuple[Range, ...]:
    """Trim and order the ranges, and join those that brat broke at a line end."""
    first = int(text.startswith(BOM))
    pieces: list[Range] = []
    for start, end in sorted(filter(None, (trimmed(text, max(a, first), b) for a, b in ranges))):
        gap = text[pieces[-1][1] : start] if pieces else "."
        if not gap or (gap.isspace() and ("\n" in gap or "\r" in gap)):
            start, before = pieces.pop()
            end = max(before, end)
        pieces.append((start, end))
    return tuple(pieces)
