"""Writes a debate as DEBISS-Arg's three tables."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from argumentation.debate import Debate, Level, Span, Utterance
from argumentation.relations import relations_at
from argumentation.tokens import Tokens
from base.errors import TribunaError
from base.i18n import tr
from storage.exports.formulas import guarded
from storage.formats.companion import Written
from storage.formats.debiss import macro, micro
from storage.formats.debiss.cells import TokenSpan, format_cell, parse_name
from storage.formats.table import LABELS, MERGED, NUMBER, SPEAKER, TEXT
from storage.formats.text import BOM, folded

# With the published files' spelling, which their readers expect.
_HEADER = ("uterrance_order", TEXT, SPEAKER)


def write_debiss(debate: Debate) -> Written:
    labels = _labels(debate)
    names: dict[str, str] = {}
    rows, exact = [], 0
    for turn in debate.utterances:
        spans, tokens = debate.gold.spans_in(turn.number), Tokens(turn.text)
        names |= _names(spans)
        entries = {s: TokenSpan(names[s.key], *tokens.indexes(s.start, s.end)) for s in spans}
        exact += sum(_is_exact(span, entry, tokens) for span, entry in entries.items())
        cells = [format_cell([entries[s] for s in spans if s.label == label]) for label in labels]
        blank = turn.number not in debate.gold.annotated
        rows.append([turn.number, turn.text, turn.speaker, *("" if blank else c for c in cells)])
    micro_rows, exact_links = _micro_rows(debate, names)
    texts = (
        _csv([*_HEADER, *labels], rows),
        _csv(micro.HEADER, micro_rows),
        _csv(macro.HEADER, _macro_rows(debate)),
    )
    inexact_links = len(relations_at(debate, Level.MICRO)) - exact_links
    return Written(texts, len(debate.gold.spans) - exact, inexact_links)


def _labels(debate: Debate) -> list[str]:
    """Return the usual four label columns, and one for any other label."""
    used = sorted({span.label for span in debate.gold.spans})
    labels = list(dict.fromkeys([*LABELS, *debate.scheme.names, *used]))
    taken = {"", NUMBER, MERGED, *_HEADER}
    for label in labels:
        if folded(label) in taken:
            message = tr(
                "The label “{label}” of {debate} cannot name a column of a DEBISS table. "
                "Export it as brat.",
                label=label,
                debate=debate.name,
            )
            raise TribunaError(message)
        taken.add(folded(label))
    return labels


def _names(spans: Sequence[Span]) -> dict[str, str]:
    """Return each span's name by key. Links go by name, so none repeats in an utterance."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for span in spans:
        label, subtype, number = parse_name(span.name, LABELS)
        fits = (label, subtype) == (span.label, span.subtype) and number
        if fits and span.name == folded(span.name) and span.name not in taken:
            names[span.key] = span.name
            taken.add(span.name)
    for span in (span for span in spans if span.key not in names):
        stem = folded(f"{span.label} {span.subtype}")[:50]
        names[span.key] = next(name for n in count(1) if (name := f"{stem}_{n}") not in taken)
        taken.add(names[span.key])
    return names


def _is_exact(span: Span, entry: TokenSpan, tokens: Tokens) -> bool:
    subtype = parse_name(entry.name, LABELS).subtype if span.label in LABELS else ""
    same_place = span.ranges == (tokens.offsets(entry.first, entry.last),)
    return same_place and subtype == span.subtype and not span.wording


def _micro_rows(debate: Debate, names: dict[str, str]) -> tuple[list[list[object]], int]:
    """Return a row for each link within an utterance, and how many relations are whole."""
    rows: list[list[object]] = []
    exact = 0
    for relation in relations_at(debate, Level.MICRO):
        target = debate.gold.span(relation.target)
        if target is None or target.utterance is None:
            continue
        here = {span.key for span in debate.gold.spans_in(target.utterance)} - {target.key}
        sources = [key for key in relation.sources if key in here]
        rows += [
            [target.utterance, names[key], relation.type, names[target.key]] for key in sources
        ]
        exact += len(sources) == len(relation.sources) == 1 and not relation.subtype
    return rows, exact


def _macro_rows(debate: Debate) -> Iterator[list[object]]:
    for relation in relations_at(debate, Level.MACRO):
        target: Utterance = debate.utterance(int(relation.target))
        for source in (debate.utterance(int(number)) for number in relation.sources):
            said = [source.number, source.speaker, source.number]
            yield [*said, relation.type, target.number, target.speaker]


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO(newline="")
    csv.writer(text).writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row]
        for row in (header, *rows)
    )
    return BOM + text.getvalue()
