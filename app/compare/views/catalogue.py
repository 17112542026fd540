"""The views that Compare offers, in the order of its tabs."""

from collections.abc import Callable
from dataclasses import dataclass

from app.blocks import Block
from app.compare import notes
from app.compare.scored import Scored
from app.compare.views import (
    ViewOptions,
    agreement,
    confusion,
    difference,
    groups,
    overlap,
    ranking,
    repeats,
    scores,
    threshold,
)
from base.i18n import later


@dataclass(frozen=True, slots=True)
class CompareView:
    title: str
    build: Callable[[Scored, ViewOptions], list[Block]]
    options: tuple[str, ...] = ()
    """The fields of `ViewOptions` that it reads."""
    needs_gold: bool = True


def _ranking(scored: Scored, options: ViewOptions) -> list[Block]:
    return [*ranking.ranking(scored, options), scores.score_table(scored)]


def _counts(scored: Scored, options: ViewOptions) -> list[Block]:
    return [*scores.details(scored, options), notes.signatures(scored)]


VIEWS = {
    "ranking": CompareView(later("Ranking"), _ranking, ("label",)),
    "scores": CompareView(later("Scores"), scores.overview, ("figure",)),
    "counts": CompareView(later("Counts"), _counts),
    "debates": CompareView(later("Debates"), groups.by_debate, ("run", "label", "figure")),
    "difference": CompareView(
        later("Difference"), difference.two_runs, ("first", "second", "label")
    ),
    "repeats": CompareView(later("Repeats"), repeats.repeats),
    "threshold": CompareView(later("Threshold"), threshold.curves, ("label",)),
    "confusion": CompareView(later("Confusion"), confusion.confusion, ("run",)),
    "slices": CompareView(later("Slices"), groups.slices, ("slices", "label", "figure")),
    "overlap": CompareView(later("Overlap"), overlap.overlap),
    "agreement": CompareView(later("Agreement"), agreement.agreement, ("first", "second"), False),
}
