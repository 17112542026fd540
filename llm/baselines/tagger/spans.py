"""Arithmetic on candidate spans: their shape, their likeness, and choosing among them."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from argumentation.debate import Range
from llm.baselines.tagger.turns import Floats, Ints

MATCH = 0.7


@dataclass(frozen=True, slots=True)
class Chances:
    """One turn's candidates for one label, each with its chance of matching a gold span."""

    places: Ints
    chances: Floats

    def choose(self, threshold: float) -> list[Range]:
        """Return the spans that do not overlap and together stand highest above the threshold."""
        above = np.flatnonzero(self.chances > threshold)
        order = above[np.argsort(self.places[above, 1], kind="stable")]
        places = self.places[order].tolist()
        ends = [end for _, end in places]
        earlier = [bisect_right(ends, start) for start, _ in places]
        best = [0.0]
        for gain, before in zip((self.chances[order] - threshold).tolist(), earlier, strict=True):
            best.append(max(best[-1], best[before] + gain))
        chosen, at = [], len(places)
        while at:
            if best[at] > best[at - 1]:
                chosen.append((places[at - 1][0], places[at - 1][1]))
                at = earlier[at - 1]
            else:
                at -= 1
        return chosen[::-1]


def likeness(places: Ints, others: Ints | Sequence[Range]) -> Floats:
    """Estimate the scorer's similarity from offsets alone, with a row for each place."""
    other = np.array(others, dtype=np.intp).reshape(-1, 2)
    start, end = places[:, :1], places[:, 1:]
    longer = np.maximum(end - start, other[:, 1] - other[:, 0])
    alike: Floats = 1 - (np.abs(start - other[:, 0]) + np.abs(end - other[:, 1])) / longer
    return alike


def ramps(values: Floats | Ints, low: float, high: float, count: int) -> Floats:
    """Spread each value over its two nearest knots, so that a linear model can fit a curve."""
    knots, step = np.linspace(low, high, count, retstep=True)
    away = np.abs(np.clip(values.astype(float), low, high)[:, None] - knots)
    spread: Floats = np.maximum(1 - away / step, 0)
    return spread
