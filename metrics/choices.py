"""Figures for multiple-choice answers. An unreadable reply is wrong, and is also counted apart."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from math import sqrt
from statistics import NormalDist, fmean, stdev

from argumentation.reasoning.sets import UNREADABLE
from argumentation.reasoning.tasks import OPTIONS

Interval = tuple[float, float]

CHOICE_SCORER_VERSION = 1
_Z = NormalDist().inv_cdf(0.975)
_RESAMPLES = 2000
_FEWEST_TO_RESAMPLE = 10


class Measure(StrEnum):
    ACCURACY = "accuracy"
    MACRO_F1 = "macro_f1"


@dataclass
class ChoiceCounts:
    """Add all answers before reading any figure."""

    cells: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By the right position and the choice."""
    asked_in: Counter[Hashable] = field(default_factory=Counter)
    right_in: Counter[Hashable] = field(default_factory=Counter)
    """Both by document."""

    def add(self, answer: int, choice: int, document: Hashable) -> None:
        self.cells[answer, choice] += 1
        self.asked_in[document] += 1
        self.right_in[document] += answer == choice

    @property
    def questions(self) -> int:
        return self.cells.total()

    @property
    def right(self) -> int:
        return sum(self.cells[at, at] for at in range(OPTIONS))

    @property
    def unreadable(self) -> int:
        return sum(self.cells[at, UNREADABLE] for at in range(OPTIONS))

    @property
    def chosen(self) -> list[int]:
        """Return how often each position was chosen."""
        return [sum(self.cells[answer, at] for answer in range(OPTIONS)) for at in range(OPTIONS)]

    @property
    def expected(self) -> list[int]:
        """Return how often each position held the right option."""
        return [
            sum(n for (right, _), n in self.cells.items() if right == at) for at in range(OPTIONS)
        ]

    @property
    def accuracy(self) -> float | None:
        return self.right / self.questions if self.questions else None

    @property
    def macro_f1(self) -> float | None:
        """Return the mean F1 of the positions that were ever right or chosen."""
        sizes = [a + b for a, b in zip(self.chosen, self.expected, strict=True)]
        scores = [2 * self.cells[at, at] / size for at, size in enumerate(sizes) if size]
        return fmean(scores) if scores else None

    @cached_property
    def effective_questions(self) -> float:
        """Return how many independent questions these are worth, as a document's go together.

        It is the count over Kish's design effect.
        """
        share, documents = self.accuracy or 0.0, len(self.asked_in)
        if documents < 2 or share in (0.0, 1.0):
            return self.questions
        squares = sum(
            (self.right_in[document] - share * n) ** 2 for document, n in self.asked_in.items()
        )
        effect = squares * documents / (documents - 1) / (self.questions * share * (1 - share))
        return self.questions / max(effect, 1.0)

    @property
    def accuracy_interval(self) -> Interval | None:
        """Return Wilson's 95% interval, on the effective number of questions."""
        if (share := self.accuracy) is None:
            return None
        pull = _Z**2 / self.effective_questions
        middle = (share + pull / 2) / (1 + pull)
        half = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return max(0.0, min(share, middle - half)), min(1.0, max(share, middle + half))

    @cached_property
    def macro_f1_interval(self) -> Interval | None:
        """Return a seeded 95% percentile bootstrap interval, if there can be any spread."""
        size = round(self.effective_questions)
        if size < _FEWEST_TO_RESAMPLE or self.right in (0, self.questions):
            return None
        import numpy as np

        choices = (*range(OPTIONS), UNREADABLE)
        counts = np.array([self.cells[at, choice] for at in range(OPTIONS) for choice in choices])
        drawn = np.random.default_rng(0).multinomial(size, counts / counts.sum(), _RESAMPLES)
        tables = drawn.reshape(_RESAMPLES, OPTIONS, len(choices))
        sizes = tables.sum(axis=2) + tables.sum(axis=1)[:, :OPTIONS]
        scores = 2 * tables.diagonal(axis1=1, axis2=2) / np.maximum(sizes, 1)
        low, high = np.quantile(scores.sum(axis=1) / (sizes > 0).sum(axis=1), [0.025, 0.975])
        return float(low), float(high)

    def estimate(self, measure: Measure) -> tuple[float | None, Interval | None]:
        if measure is Measure.ACCURACY:
            return self.accuracy, self.accuracy_interval
        return self.macro_f1, self.macro_f1_interval


def pooled(tallies: Iterable[ChoiceCounts]) -> ChoiceCounts:
    """Return the answers of all the tallies as one."""
    whole = ChoiceCounts()
    for tally in tallies:
        whole.cells.update(tally.cells)
        whole.asked_in.update(tally.asked_in)
        whole.right_in.update(tally.right_in)
    return whole


@dataclass(frozen=True, slots=True)
class Spread:
    mean: float | None
    deviation: float | None
    """The sample standard deviation, which needs two figures."""
    count: int


def spread(figures: Sequence[float | None]) -> Spread:
    known = [figure for figure in figures if figure is not None]
    deviation = stdev(known) if len(known) > 1 else None
    return Spread(fmean(known) if known else None, deviation, len(known))
