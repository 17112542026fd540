"""Worked examples: the bundled ones, and those taken from a project's gold."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any, Self

import resources
from argumentation.debate import Debate, Range
from argumentation.scheme import LabelScheme
from metrics.matching import comparable


@dataclass(frozen=True)
class Example:
    topic: str
    speaker: str
    text: str
    spans: Mapping[str, Sequence[Range]]
    """By label. An empty list says that there is none; a missing label says nothing."""
    debate_id: int | None = None
    """The debate whose gold it comes from."""

    def quotes(self, label: str) -> list[str]:
        return [self.text[start:end] for start, end in self.spans[label]]

    def covers(self, labels: Sequence[str]) -> bool:
        return all(label in self.spans for label in labels)

    def to_data(self) -> dict[str, Any]:
        spans = {label: [list(place) for place in own] for label, own in self.spans.items()}
        return {**asdict(self), "spans": spans}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        spans = {label: [(a, b) for a, b in own] for label, own in data["spans"].items()}
        return cls(**{**data, "spans": spans})


def gold_example(debate: Debate, number: int) -> Example:
    """A discontinuous span is shown from its first word to its last, as a model would quote it."""
    turn, spans = debate.utterance(number), debate.gold.spans_in(number)
    places = {
        label: [(span.start, span.end) for span in spans if span.label == label]
        for label in debate.scheme.names
    }
    return Example(debate.topic, turn.speaker, turn.text, places, debate.id)


def foreign_to(debate: Debate, examples: Sequence[Example]) -> list[Example]:
    """Those that give away nothing of the debate: not its own, nor from a second copy of it."""
    if not examples:
        return []
    texts = {comparable(turn.text) for turn in debate.utterances}
    return [
        example
        for example in examples
        if example.debate_id != debate.id
        and not (any(example.spans.values()) and comparable(example.text) in texts)
    ]


def bundled_examples(language: str, scheme: LabelScheme) -> list[Example]:
    """Each text is labelled in several schemes; this takes the one most like `scheme`."""
    names = set(scheme.names)

    def likeness(reading: Mapping[str, object]) -> tuple[int, int]:
        return len(names & reading.keys()), -len(reading)

    return [_example(entry, max(entry["readings"], key=likeness)) for entry in _entries(language)]


def _example(entry: Mapping[str, Any], reading: Mapping[str, list[str]]) -> Example:
    text = entry["text"]
    spans = {
        label: [(text.index(quote), text.index(quote) + len(quote)) for quote in quotes]
        for label, quotes in reading.items()
    }
    return Example(entry["topic"], entry["speaker"], text, spans)


@cache
def _entries(language: str) -> list[dict[str, Any]]:
    entries: list[dict[str, Any]] = json.loads(resources.text("prompts", language, "examples.json"))
    return entries
