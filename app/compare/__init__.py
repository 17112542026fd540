"""Compares runs, for the window, the command line and the report.

A `CorpusMatches` reads the project; a `Comparison` keeps the utterances that its runs all answered;
`Scored` applies the rule; and `views` turn that into tables and charts. A later step never
repeats an earlier one, so a new threshold reads nothing and measures no distance.
"""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Choice:
    """What the user asked to compare. What is left open gets a default."""

    corpus: str | None = None
    debates: frozenset[int] = frozenset()
    """Their ids; empty for all of the corpus."""
    runs: tuple[int, ...] | None = None
    baselines: bool = True
    """Whether to add the baselines that are not among the runs."""
    titles: Mapping[int, str] | None = None
    """For blind mode: the runs' order, and names that replace all that is known of them."""
    mean: bool = True
    """Whether figures are averaged over debates, rather than pooled."""
    published: bool = False
    seed: int | None = None
    """Of the resampling, if not the usual one."""
