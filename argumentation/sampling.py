"""A kept random sample of the runs' errors, and how it was drawn."""

from dataclasses import dataclass
from typing import NamedTuple

from argumentation.verdicts import Subject


class SampleItem(NamedTuple):
    debate_id: int
    run_id: int
    subject: Subject


class Stratum(NamedTuple):
    run_id: int
    label: str
    size: int
    """How many pairs of the list it had."""


@dataclass(frozen=True, slots=True)
class SampleDesign:
    seed: int
    source: str
    """The list and its filters, in words."""
    threshold: float
    strata: tuple[Stratum, ...]
    debates: tuple[int, ...]
    """The ids of those that the list covered."""


@dataclass(frozen=True, slots=True)
class Sample:
    name: str
    design: SampleDesign
    items: tuple[SampleItem, ...]
    """In an order in which every beginning is itself a random sample."""
    author: str = ""
    created: str = ""
    id: int = 0
