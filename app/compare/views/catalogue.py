"""The views that Compare offers, in the order of its tabs."""

from collections.abc import Callable
from dataclasses import dataclass

from app.blocks import Block
from app.compare import notes
from app.compare.scored import Scored
from app.compare.views import (
    Options,
    agreement,
    confusion,
    difference,
    groups,
    overlap,
    scores,
    threshold,
)
from base.i18n import later


@dataclass(frozen=True, slots=True)
class View:
    title: str
    build: Callable[[Scored, Options], list[Block]]
    options: tuple[str, ...] = ()
    """The fields of `Options` that it reads."""
    needs_gold: bool = True


def _counts(scored: Scored, options: Options) -> list[Block]:
    return [*scores.details(scored, options), notes.signatures(scored)]


VIEWS = {
    "scores": View(later("Scores"), scores.overview, ("figure",)),
    "counts": View(later("Counts"), _counts),
    "debates": View(later("Debates"), groups.by_debate, ("run", "label", "figure")),
    "difference": View(later("Difference"), difference.two_runs, ("first", "second", "label")),
    "repeats": View(later("Repeats"), difference.repeats),
    "threshold": View(later("Threshold"), threshold.curves, ("label",)),
    "confusion": View(later("Confusion"), confusion.confusion, ("run",)),
    "slices": View(later("Slices"), groups.slices, ("by_speaker", "label", "figure")),
    "overlap": View(later("Overlap"), overlap.overlap),
    "agreement": View(later("Agreement"), agreement.agreement, ("first", "second"), False),
}
