"""How far two runs agree with each other. No gold takes part."""

import numpy as np

from argumentation.prediction import Prediction, Status
from argumentation.tidying import comparable
from metrics.arrays import Mask
from metrics.matching import Cell, match_cell

_NOT_COMPARED = Cell(Status.PENDING, 0, 0)


def agreement_cell(first: Prediction, second: Prediction) -> Cell:
    """Match two answers, the first standing as gold. Both must have been readable."""
    if first.status is not Status.OK or second.status is not Status.OK:
        return _NOT_COMPARED
    return match_cell(sorted(comparable(quote.text) for quote in first.quotes), second)


def kappa(first: Mask, second: Mask) -> float | None:
    """Return Cohen's kappa of two series of yes or no, or None if both always say the same."""
    size, yes_first, yes_second = len(first), int(first.sum()), int(second.sum())
    by_chance = yes_first * yes_second + (size - yes_first) * (size - yes_second)
    if by_chance == size * size:
        return None
    agreed = int(np.count_nonzero(first == second))
    return (agreed * size - by_chance) / (size * size - by_chance)
