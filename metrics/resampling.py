"""Seeded bootstrap intervals and a paired permutation test for F1.

Every figure is a ratio of sums, so a resample is a row of weights and all of them are one matrix
product. That scores every run and label on the same resamples, far faster than a call for each.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from metrics.arrays import Floats, Ints, defined, f1_terms, grouped, mean_terms, ratio, with_all

SEED = 2025
RESAMPLES = 10_000
ALPHA = 0.05
FEWEST_UNITS = 6
"""With five units, the smallest p that the test can give is 2/32, which is above ALPHA."""
_WEIGHTS_AT_ONCE = 1_000_000
_TIE = 1e-12

Interval = tuple[float, float]


class Unit(StrEnum):
    DEBATES = "debates"
    UTTERANCES = "utterances"


class Support(Enum):
    UNDEFINED = auto()
    """One of the two figures is."""
    TOO_FEW = auto()
    SAME = auto()
    UNCLEAR = auto()
    BORDERLINE = auto()
    """The interval and the test disagree."""
    CLEAR = auto()


@dataclass(frozen=True, slots=True)
class Difference:
    """The first run's F1 less the second's."""

    value: float | None
    interval: Interval | None = None
    p: float | None = None

    @property
    def support(self) -> Support:
        if self.value is None:
            return Support.UNDEFINED
        if self.interval is None or self.p is None:
            return Support.TOO_FEW
        if abs(self.value) < _TIE:
            return Support.SAME
        low, high = self.interval
        signs = (self.p < ALPHA) + (low > 0 or high < 0)
        return (Support.UNCLEAR, Support.BORDERLINE, Support.CLEAR)[signs]


class Resampling:
    """Of several runs on the same utterances. Results are by label, then `all`."""

    def __init__(
        self,
        counts: Sequence[NDArray[np.integer]],
        debates: Ints,
        mean: bool,
        seed: int = SEED,
        resamples: int = RESAMPLES,
    ) -> None:
        """Take counts by utterance, label and (TP, FP, FN), and each utterance's debate."""
        self.seed, self.resamples = seed, resamples
        names, debates = np.unique(debates, return_inverse=True)
        self.unit = Unit.DEBATES if len(names) >= FEWEST_UNITS else Unit.UTTERANCES
        by_utterance = np.stack([run[:, :, :3] for run in counts], axis=1)
        # A figure is the mean, over blocks of units, of the ratio of each block's summed terms.
        self._blocks: list[slice | Ints] = [slice(None)]
        if self.unit is Unit.DEBATES:
            terms = f1_terms(grouped(by_utterance, debates, len(names)))
            self._terms = mean_terms(ratio(terms)) if mean else terms
        else:
            self._terms = f1_terms(by_utterance)
            if mean and len(names):
                self._blocks = [np.flatnonzero(debates == at) for at in range(len(names))]
        self.units = len(self._terms)
        self._whole = self._sums(np.ones((1, self.units)))

    @property
    def possible(self) -> bool:
        return self.units >= FEWEST_UNITS

    @property
    def exact(self) -> bool:
        """Return whether the test tries every way to swap the units."""
        return bool(2**self.units <= self.resamples)

    @property
    def smallest_p(self) -> float:
        """Return the smallest p that the test can give."""
        return 2 / (1 << self.units) if self.exact else 1 / (self.resamples + 1)

    def intervals(self, run: int) -> list[Interval | None]:
        if not self.possible:
            return [None] * (self._terms.shape[2] + 1)
        return [_percentiles(values) for values in self._bootstrapped[:, run].T]

    def differences(self, first: int, second: int) -> list[Difference]:
        figures = _figures(self._whole)[0]
        observed = figures[first] - figures[second]
        if not self.possible:
            return [Difference(defined(value)) for value in observed]
        spread = self._bootstrapped[:, first] - self._bootstrapped[:, second]
        moved = self._swapped[:, :, second] - self._swapped[:, :, first]
        null = _figures(self._whole[:, :, first] + moved) - _figures(
            self._whole[:, :, second] - moved
        )
        return [
            Difference(None)
            if np.isnan(value)
            else Difference(float(value), _percentiles(spread[:, at]), self._p(value, null[:, at]))
            for at, value in enumerate(observed)
        ]

    @cached_property
    def _bootstrapped(self) -> Floats:
        """Return F1 by resample, run and label."""
        random = np.random.default_rng(self.seed)

        def draw(rows: int) -> Floats:
            drawn = random.integers(0, self.units, (rows, self.units))
            drawn += np.arange(rows)[:, None] * self.units
            times = np.bincount(drawn.ravel(), minlength=drawn.size)
            return times.reshape(drawn.shape).astype(np.float64)

        return np.concatenate([_figures(sums) for sums in self._in_batches(draw)])

    @cached_property
    def _swapped(self) -> Floats:
        """Return the summed terms that each permutation hands to the other run."""
        if self.exact:
            bits = np.arange(2**self.units)[:, None] >> np.arange(self.units) & 1
            return self._sums(bits.astype(np.float64))
        random = np.random.default_rng(self.seed)
        batches = self._in_batches(lambda rows: np.rint(random.random((rows, self.units))))
        return np.concatenate(list(batches), axis=1)

    def _in_batches(self, weights: Callable[[int], Floats]) -> Iterator[Floats]:
        size = max(1, _WEIGHTS_AT_ONCE // self.units)
        for done in range(0, self.resamples, size):
            yield self._sums(weights(min(size, self.resamples - done)))

    def _sums(self, weights: Floats) -> Floats:
        """Return sums by block, row of weights, run, label and term."""
        return np.stack([np.tensordot(weights[:, b], self._terms[b], 1) for b in self._blocks])

    def _p(self, observed: float, null: Floats) -> float:
        null = null[~np.isnan(null)]
        as_large = int((np.abs(null) >= abs(observed) - _TIE).sum())
        # A sample of permutations counts the observed one too, so that p is never 0.
        return as_large / len(null) if self.exact else (as_large + 1) / (len(null) + 1)


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Adjust p-values by Holm's method, for making several tests at once."""
    ranked = sorted((p, at) for at, p in enumerate(p_values) if p is not None)
    adjusted: list[float | None] = [None] * len(p_values)
    highest = 0.0
    for rank, (p, at) in enumerate(ranked):
        adjusted[at] = highest = min(1.0, max(highest, p * (len(ranked) - rank)))
    return adjusted


def _figures(sums: Floats) -> Floats:
    by_block = ratio(sums)
    return with_all(by_block[0] if len(sums) == 1 else ratio(mean_terms(by_block).sum(axis=0)))


def _percentiles(values: Floats) -> Interval | None:
    """Return the middle 95% of the defined values."""
    values = values[~np.isnan(values)]
    if not len(values):
        return None
    low, high = np.quantile(values, [ALPHA / 2, 1 - ALPHA / 2])
    return float(low), float(high)
