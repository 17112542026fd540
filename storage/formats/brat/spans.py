"""Checks brat's spans against their quotations, and joins those that are parts of one."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from argumentation import findings
from argumentation.debate import Finding, Range, Span
from argumentation.tokens import trimmed
from base.i18n import later
from storage.formats.brat.lines import Annotations, Mark
from storage.formats.text import BOM, shortened, tidy

SAME_SPAN = "parts_of_same"
_PAST_END = later("{name} runs past the end of the text. It was cut to fit.")
_NO_TEXT = later("{name} covers no text. It was left out.")
_DIFFERS = later("{name} covers “{text}”, but the file quotes it as “{quotation}”.")
_MIXED = later("{name} is made of parts with different labels. It has the label of the first.")


def misquoted(text: str, mark: Mark) -> bool:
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


def _covered(text: str, mark: Mark) -> str:
    return " ".join([text[start:end] for start, end in mark.ranges])


def _bare(text: str) -> str:
    return tidy(text).replace(" ", "").replace(BOM, "")


def _check(text: str, mark: Mark) -> Finding | None:
    if max(end for _, end in mark.ranges) > len(text):
        return Finding(findings.PAST_END, None, _PAST_END, {"name": mark.id})
    if misquoted(text, mark):
        covered, quoted = shortened(_covered(text, mark), 120), shortened(mark.quotation, 120)
        values = {"name": mark.id, "text": covered, "quotation": quoted}
        return Finding(findings.QUOTATION, None, _DIFFERS, values)
    return None


def _groups(annotations: Annotations) -> list[list[Mark]]:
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
