"""Cases, counts and figures of matched cells, under a scoring rule."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from argumentation.prediction import Status
from metrics.matching import Cell

FIGURES = ("accuracy", "precision", "recall", "f1")
_TN_AND_CASES = {
    case: (int(case == 1), int(case == 1), int(case == 2), int(case == 3), int(case == 4))
    for case in (None, 1, 2, 3, 4)
}


class Counting(StrEnum):
    STRICT = "strict"
    LENIENT = "lenient"
    """A pair under the threshold costs a false positive only."""


@dataclass(frozen=True, slots=True)
class Rule:
    """The user's choices that a score depends on."""

    threshold: Fraction = Fraction(7, 10)
    counting: Counting = Counting.STRICT
    as_imported: bool = False
    """Score against the gold as it was imported, before any edit."""


class Counts(NamedTuple):
    tp: int = 0
    fp: int = 0
    fn: int = 0
    tn: int = 0
    case1: int = 0
    case2: int = 0
    case3: int = 0
    case4: int = 0
    answered: int = 0
    cells: int = 0

    @property
    def precision(self) -> float | None:
        return _ratio(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> float | None:
        return _ratio(self.tp, self.tp + self.fn)

    @property
    def f1(self) -> float | None:
        return _ratio(2 * self.tp, 2 * self.tp + self.fp + self.fn)

    @property
    def accuracy(self) -> float | None:
        return _ratio(self.tp + self.tn, self.tp + self.tn + self.fp + self.fn)

    @property
    def coverage(self) -> float | None:
        return _ratio(self.answered, self.cells)


def case_of(cell: Cell) -> int | None:
    """1 both empty; 2 more quotes than gold; 3 fewer; 4 as many. None without a read answer."""
    if cell.status is not Status.OK:
        return None
    if cell.predicted == cell.gold:
        return 4 if cell.gold else 1
    return 2 if cell.predicted > cell.gold else 3


def count(cell: Cell, rule: Rule) -> Counts:
    if not cell.status.answered:
        return Counts(cells=1)
    tp = sum([pair.matches(rule.threshold) for pair in cell.pairs])
    found = tp if rule.counting is Counting.STRICT else len(cell.pairs)
    cases = _TN_AND_CASES[case_of(cell)]
    return Counts(tp, cell.predicted - tp, cell.gold - found, *cases, 1, 1)


def total(counts: Iterable[Counts]) -> Counts:
    return Counts(*map(sum, zip(*counts, strict=True)))


def count_all(cells: Iterable[Cell], rule: Rule) -> Counts:
    return total(count(cell, rule) for cell in cells)


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None
