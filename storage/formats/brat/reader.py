"""Reads one brat document."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path

from argumentation import findings
from argumentation.debate import ATTACK, SUPPORT, Debate, Finding, Gold, Span, Utterance
from argumentation.scheme import LabelScheme
from base.i18n import later
from storage.formats.brat.annotations import parse_annotations
from storage.formats.companion import Companion, damaged, read_companion
from storage.formats.format import FileFormat, InputFile
from storage.formats.labels import scheme_for
from storage.formats.links import Links
from storage.formats.restoring import restore
from storage.formats.standoff import (
    Annotations,
    add_links,
    document_spans,
    in_turns,
    is_layout,
    misquoted,
    read_counted_text,
    split_document,
)
from storage.formats.text import folder_name, guess_language, sibling, tidy
from storage.formats.turns import Turn
from storage.schemes import bundled_scheme

# The published corpora, known by their files' names and their labels.
_CORPORA = (
    ("AAEC", "aaec", r"essay\d+"),
    ("AbstRCT", "abstrct", r"\d{6,8}"),
    ("SciArg", "sciarg", r"A\d\d"),
    ("ElecDeb60To16", "elecdeb", r"\d{1,2}_(19|20)\d\d"),
)
_STANCES = {"for": SUPPORT, "against": ATTACK}
_MAJOR_CLAIM = "majorclaim"
_QUOTATIONS_TRIED = 500
_OTHERS = later("Notes, events and attributes that gold has no place for were left out: {n}.")
_EMPTY = later("The .ann file marks nothing, so the text counts as not annotated.")


def _read(file: InputFile) -> list[Debate]:
    companion = read_companion(file.path)
    debate = _read_document(file, companion)
    return [restore(debate, companion, brat_files(file.path)) if companion else debate]


def _read_document(file: InputFile, companion: Companion | None) -> Debate:
    path = file.path
    annotations = parse_annotations(path, file.text)
    tried = list(islice(annotations.marks.values(), _QUOTATIONS_TRIED))
    text, found = read_counted_text(
        file, brat_files(path)[1], lambda text: sum(misquoted(text, mark) for mark in tried)
    )
    spans, faults = document_spans(text, annotations)
    corpus, scheme = _corpus(path, {span.label for span in spans.values()})
    turns = _recorded_turns(path, text, companion)
    if not turns:
        split, doubts = split_document(file, text, [(s.start, s.end) for s in spans.values()])
        turns = dict(enumerate(split))
        found += [] if any(corpus == known for known, *_ in _CORPORA) else doubts
    spans, faults = in_turns(text, spans, faults, turns)
    found += faults
    links = Links()
    add_links(annotations, spans, links)
    subtypes = _read_attributes(annotations, spans, links)
    unique = {s.key: replace(s, subtype=subtypes.get(s.key, "")) for s in spans.values()}
    if not annotations.marks:
        found.append(Finding(findings.LEFT_OUT, None, _EMPTY))
    annotated = frozenset(turns if annotations.marks else ())
    return Debate(
        name=tidy(path.stem),
        corpus=corpus,
        topic=_topic(corpus, text),
        language=guess_language(text),
        scheme=scheme,
        utterances=tuple(Utterance(n, t.speaker, text[t.start : t.end]) for n, t in turns.items()),
        gold=Gold(tuple(unique.values()), links.relations, annotated, (*found, *links.findings)),
    )


def brat_files(path: Path) -> tuple[Path, Path]:
    """Return the annotations and their text."""
    return path, sibling(path, path.stem, ".txt")


def first_major_claim(spans: Iterable[Span]) -> Span | None:
    majors = (span for span in spans if span.label == _MAJOR_CLAIM)
    return min(majors, key=lambda span: (span.utterance, span.start), default=None)


def _recorded_turns(path: Path, text: str, companion: Companion | None) -> Mapping[int, Turn]:
    turns = companion.layout_of(text) if companion else {}
    if not is_layout(text, turns):
        raise damaged(path)
    return turns


def _read_attributes(
    annotations: Annotations, spans: dict[str, Span], links: Links
) -> dict[str, str]:
    """Link each stance to the first major claim, and return other attributes as subtypes."""
    major = first_major_claim(spans.values())
    subtypes: dict[str, str] = {}
    left_out = annotations.others
    for name, target, value in annotations.attributes:
        span = spans.get(target)
        if span and major and name == "stance" and (kind := _STANCES.get(value.lower())):
            names = (target, major.name)
            links.add(kind, (span.key,), major.key, name, names=names, utterance=span.utterance)
        elif span and span.key not in subtypes:
            subtypes[span.key] = value.lower() or name
        else:
            left_out += 1
    if left_out:
        links.findings.append(Finding(findings.LEFT_OUT, None, _OTHERS, {"n": left_out}))
    return subtypes


def _corpus(path: Path, labels: set[str]) -> tuple[str, LabelScheme]:
    for corpus, scheme, names in _CORPORA:
        if re.fullmatch(names, path.stem) and labels.issubset(bundled_scheme(scheme).names):
            return corpus, bundled_scheme(scheme)
    return folder_name(path), scheme_for(folder_name(path), labels)


def _topic(corpus: str, text: str) -> str:
    """Return an essay's opening question, or a paper's title."""
    pattern = {"AAEC": r"\A\W*(.{1,300})\n", "SciArg": r"<Title>([^<]{1,300})</Title>"}.get(corpus)
    match = re.search(pattern, text) if pattern else None
    return tidy(match[1]) if match else ""


FORMAT = FileFormat("brat", later("brat"), (".ann",), _read, has_free_labels=True)
