"""Draws a stratified random sample, and estimates a share of the whole from it."""

from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple, TypeVar

T = TypeVar("T")
_LEAST_IN_STRATUM = 2
_Z = NormalDist().inv_cdf(0.975)


class Observed(NamedTuple):
    """One stratum: its size, how many of it were judged, and how many of those are hits."""

    size: int
    judged: int
    hits: int


class Share(NamedTuple):
    value: float
    low: float
    high: float


def least_size(sizes: Iterable[int]) -> int:
    """Return the size of the smallest sample in which every stratum is represented."""
    return sum(min(size, _LEAST_IN_STRATUM) for size in sizes)


def allocate(sizes: Sequence[int], total: int) -> list[int]:
    """Share `total` among the strata in proportion to their sizes, with at least two for each."""
    counts = [min(size, _LEAST_IN_STRATUM) for size in sizes]
    for _ in range(min(total, sum(sizes)) - sum(counts)):
        with_room = (at for at, size in enumerate(sizes) if counts[at] < size)
        counts[max(with_room, key=lambda at: sizes[at] / (counts[at] + 0.5))] += 1
    return counts


def draw(strata: Mapping[str, Sequence[T]], total: int, seed: int) -> list[T]:
    """Draw without replacement from each named stratum, and interleave them in proportion."""
    names = sorted(strata)
    counts = allocate([len(strata[name]) for name in names], total)
    turns: list[tuple[float, T]] = []
    for name, count in zip(names, counts, strict=True):
        random = Random(f"{seed}/{name}")
        chosen = random.sample(range(len(strata[name])), count)
        # Each stratum's first comes early, so that there is an estimate soon.
        turns += [
            ((n + random.random()) / count if n else -random.random(), strata[name][at])
            for n, at in enumerate(chosen)
        ]
    return [member for _, member in sorted(turns, key=lambda turn: turn[0])]


def estimate_share(strata: Sequence[Observed]) -> Share | None:
    """Estimate the share of hits in the whole, or return None while a stratum has no verdict.

    The 95% interval is Wilson's, at Kish's effective size with the finite-population correction.
    """
    if not strata or not all(stratum.judged for stratum in strata):
        return None
    whole = sum(stratum.size for stratum in strata)
    value = sum(size * hits / judged for size, judged, hits in strata) / whole
    return _wilson(value, [(size, judged) for size, judged, _ in strata])


def widest_margin(sizes: Sequence[int], total: int) -> float:
    """Return half the width of the widest interval that a sample of this size can give."""
    return _wilson(0.5, list(zip(sizes, allocate(sizes, total), strict=True))).high - 0.5


def _wilson(value: float, strata: Sequence[tuple[int, int]]) -> Share:
    whole = sum(size for size, _ in strata)
    # z² over the effective size: 0 once every member has been judged.
    spread = _Z**2 * sum((size / whole) ** 2 * (1 / judged - 1 / size) for size, judged in strata)
    centre = (value + spread / 2) / (1 + spread)
    half = sqrt(max(spread * value * (1 - value), 0) + spread**2 / 4) / (1 + spread)
    return Share(value, max(centre - half, 0), min(centre + half, 1))
