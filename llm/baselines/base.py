"""What a baseline is given and what it returns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from argumentation.debate import Debate, DebateInfo, Range
from base.progress import Progress

Found = Mapping[int, Mapping[str, Sequence[Range]]]
"""Spans by utterance number, then by label. What is missing was looked at and has none."""

Predictor = Callable[[Debate], Found]
"""The debate that it is given has no gold."""


@dataclass(frozen=True, slots=True)
class Library:
    """The project's debates with their gold, for a baseline that learns. Loaded when asked for."""

    infos: Sequence[DebateInfo]
    load: Callable[[int], Debate]


@dataclass(frozen=True, slots=True)
class Baseline:
    name: str
    description: str
    """A template for `tr`."""
    prepare: Callable[[Library, Progress], Predictor]
    """Called once a run. It imports any heavy library, and calls `progress.check()` if slow."""
