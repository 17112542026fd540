"""What a writer makes of one debate."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from storage.formats.turns import Turn


@dataclass(frozen=True)
class Written:
    texts: tuple[str, ...]
    """Of its files, in the order of the format's paths."""
    inexact_spans: int
    """Those that the format can hold only in part, or not at all."""
    inexact_relations: int
    layout: Mapping[int, Turn] = field(default_factory=dict)
    """Where each utterance lies, in a format that has one running text."""
