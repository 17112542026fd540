"""A debate as questions see it: one text, its components, and the support between them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from argumentation.debate import SUPPORT, Debate, Level, Range, Relation, Span

Inference = tuple[tuple[int, ...], int]
"""Premises, linked if there are several, and their conclusion, as indexes of components."""

_RESTATING = ("rephrase", "semantically_same")
_EDGES = " .,;:!?…\"'“”‘’"


@dataclass(frozen=True, slots=True)
class Component:
    text: str
    ranges: tuple[Range, ...]
    """In the document's text."""
    utterance: int | None = None
    span: str = ""

    @property
    def start(self) -> int:
        return self.ranges[0][0]

    @property
    def end(self) -> int:
        return self.ranges[-1][1]


@dataclass(frozen=True, slots=True)
class Document:
    corpus: str
    name: str
    language: str
    text: str
    components: tuple[Component, ...]
    """In reading order."""
    inferences: tuple[Inference, ...] = ()
    restatements: tuple[tuple[int, int], ...] = ()
    """Components that the gold calls rephrasings of each other."""


def reading(text: str) -> str:
    """Normalise a text, so that options which a reader could not tell apart are equal."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split()).strip(_EDGES)


def document_of(debate: Debate) -> Document:
    relations = [r for r in debate.gold.relations if r.level == Level.MICRO]
    related = {key for r in relations for key in (*r.sources, r.target)}
    text, starts = _transcript(debate)
    found = []
    for span in debate.gold.spans:
        wording = debate.wording_of(span).strip()
        if not wording or (span.label == debate.scheme.container and span.key not in related):
            continue
        if span.utterance is None:
            # What nobody said aloud still has to be in the context, or no model could find it.
            text += ("\n" if text else "") + wording
            ranges: tuple[Range, ...] = ((len(text) - len(wording), len(text)),)
        else:
            ranges = _moved(span, starts[span.utterance])
        found.append(Component(wording, ranges, span.utterance, span.key))
    components, index = _merged(found)
    return Document(
        debate.corpus,
        debate.name,
        debate.language,
        text,
        components,
        _links([r for r in relations if r.type == SUPPORT], index),
        tuple(
            (source, target)
            for sources, target in _links([r for r in relations if r.type in _RESTATING], index)
            for source in sources
        ),
    )


def _transcript(debate: Debate) -> tuple[str, dict[int, int]]:
    """Return the text, one utterance a line, and where each utterance's words start."""
    is_dialogue = len({turn.speaker for turn in debate.utterances}) > 1
    lines, starts, length = [], {}, 0
    for turn in debate.utterances:
        named = is_dialogue and turn.speaker and not turn.text.startswith(f"{turn.speaker}:")
        prefix = f"{turn.speaker}: " if named else ""
        starts[turn.number] = length + len(prefix)
        lines.append(prefix + turn.text)
        length += len(lines[-1]) + 1
    return "\n".join(lines), starts


def _moved(span: Span, by: int) -> tuple[Range, ...]:
    return tuple((start + by, end + by) for start, end in span.ranges)


def _merged(found: list[Component]) -> tuple[tuple[Component, ...], dict[str, int]]:
    """Merge the same words under two labels, and return also the indexes by span key."""
    components: list[Component] = []
    index = {}
    for component in sorted(found, key=lambda c: (c.ranges, c.text)):
        if not components or (components[-1].ranges, components[-1].text) != (
            component.ranges,
            component.text,
        ):
            components.append(component)
        index[component.span] = len(components) - 1
    return tuple(components), index


def _links(relations: list[Relation], index: Mapping[str, int]) -> tuple[Inference, ...]:
    """Return the links but self-links, repeats, and those that lead to another relation."""
    links = set()
    for relation in relations:
        target = index.get(relation.target)
        sources = {index[key] for key in relation.sources if key in index and index[key] != target}
        if sources and target is not None:
            links.add((tuple(sorted(sources)), target))
    return tuple(sorted(links))
