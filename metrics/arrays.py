"""Matched cells as arrays, so that a whole corpus is counted again while the threshold moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

import numpy as np
from numpy.typing import NDArray

from metrics.counts import Counting, Counts, Rule, case_of, tp_fp_fn
from metrics.matching import Cell

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

TP, FP, FN = (Counts._fields.index(name) for name in ("tp", "fp", "fn"))
STEPS = 100
"""A curve has a point at each hundredth, from 0 to 1."""


@dataclass(frozen=True, eq=False)
class CellArrays:
    """The cells of one run on some utterances."""

    cells: NDArray[np.int32]
    """By utterance and label: answered, gold, quotes, pairs, and the case or 0."""
    pairs: NDArray[np.int32]
    """A row for each pair: its utterance and label as indexes, `same` and `length`."""

    @classmethod
    def of(cls, labels: Sequence[Sequence[Cell]]) -> Self:
        """Make the arrays from each label's cells, all in the same order of utterances."""
        cells = [
            [
                (c.status.answered, c.gold, c.predicted, len(c.pairs), case_of(c) or 0)
                for c in column
            ]
            for column in labels
        ]
        pairs = [
            (row, label, pair.same, pair.length)
            for label, column in enumerate(labels)
            for row, cell in enumerate(column)
            for pair in cell.pairs
        ]
        return cls(
            np.array(cells, np.int32).reshape(len(labels), len(labels[0]), 5).swapaxes(0, 1),
            np.array(pairs, np.int32).reshape(-1, 4),
        )

    @classmethod
    def unanswered(cls, utterances: int, labels: int) -> Self:
        return cls(np.zeros((utterances, labels, 5), np.int32), np.zeros((0, 4), np.int32))

    @classmethod
    def joined(cls, parts: Sequence[Self], labels: int) -> Self:
        parts = [cls.unanswered(0, labels), *parts]
        pairs = np.concatenate([part.pairs for part in parts], dtype=np.int32)
        starts = np.cumsum([0, *(len(part.cells) for part in parts[:-1])], dtype=np.int32)
        pairs[:, 0] += np.repeat(starts, [len(part.pairs) for part in parts])
        return cls(np.concatenate([part.cells for part in parts], dtype=np.int32), pairs)

    @property
    def answered(self) -> Mask:
        """Return which utterances have an answer for every label."""
        return np.asarray(self.cells[:, :, 0].all(axis=1))

    def narrowed(self) -> Self:
        """Return a copy in the fewest bytes. Only `joined`, which widens it again, may use it."""
        both = (self.cells, self.pairs)
        return type(self)(
            *(array.astype(np.min_scalar_type(array.max(initial=0))) for array in both)
        )

    @property
    def labels(self) -> Mask:
        """Return which labels have an answer in some utterance."""
        return np.asarray(self.cells[:, :, 0].any(axis=0))

    def only_labels(self, labels: Mask) -> Self:
        if labels.all():
            return self
        pairs = self.pairs[labels[self.pairs[:, 1]]]
        pairs[:, 1] = (np.cumsum(labels) - 1)[pairs[:, 1]]
        return type(self)(self.cells[:, labels], pairs)

    def only(self, utterances: Mask) -> Self:
        if utterances.all():
            return self
        pairs = self.pairs[utterances[self.pairs[:, 0]]]
        pairs[:, 0] = (np.cumsum(utterances) - 1)[pairs[:, 0]]
        return type(self)(self.cells[utterances], pairs)

    def matches(self, threshold: Fraction) -> Ints:
        """Return the number of matches for each utterance and label."""
        # Python's whole numbers, since a typed threshold can have any number of digits.
        lengths, which = np.unique(self.pairs[:, 3], return_inverse=True)
        limits = [int(n) * threshold.numerator // threshold.denominator for n in lengths]
        matched = self.pairs[self.pairs[:, 2] > np.array(limits, np.int64)[which]]
        utterances, labels, _ = self.cells.shape
        places = matched[:, 0] * labels + matched[:, 1]
        return np.bincount(places, minlength=utterances * labels).reshape(utterances, labels)

    def counts(self, rule: Rule) -> NDArray[np.int32]:
        """Return the fields of `Counts` for each utterance and label."""
        answered, gold, quotes, pairs, case = np.moveaxis(self.cells, 2, 0)
        errors = tp_fp_fn(
            gold * answered, quotes, pairs, self.matches(rule.threshold), rule.counting
        )
        cases = [case == number for number in (1, 2, 3, 4)]
        fields = [*errors, cases[0], *cases, answered, np.ones_like(case)]
        return np.stack(fields, axis=2, dtype=np.int32)

    def curve(self, counting: Counting, groups: Ints, size: int) -> Ints:
        """Return TP, FP and FN by step of the threshold, group of utterances and label."""
        row, label, same, length = self.pairs.astype(np.int64).T
        first_missed = -(-same * STEPS // length)
        lost = np.zeros((STEPS + 1, size, self.cells.shape[1]), np.int64)
        np.add.at(lost, (first_missed, groups[row], label), 1)
        sums = grouped(self.cells * self.cells[:, :, :1], groups, size)
        _, gold, quotes, pairs, _ = np.moveaxis(sums, 2, 0)
        errors = tp_fp_fn(gold, quotes, pairs, pairs - np.cumsum(lost, axis=0), counting)
        return np.stack(np.broadcast_arrays(*errors), axis=3)


def grouped(values: NDArray[np.integer], groups: Ints, size: int) -> Ints:
    """Sum the first axis into `size` groups."""
    sums = np.zeros((size, *values.shape[1:]), np.int64)
    order = np.argsort(groups, kind="stable")
    present, starts = np.unique(groups[order], return_index=True)
    if len(present):
        sums[present] = np.add.reduceat(values[order], starts, axis=0, dtype=np.int64)
    return sums


def f1_terms(counts: NDArray[np.integer]) -> Floats:
    """Return F1's numerator and denominator, from a last axis that starts with TP, FP and FN."""
    twice = 2 * counts[..., TP]
    return np.stack([twice, twice + counts[..., FP] + counts[..., FN]], axis=-1).astype(np.float64)


def ratio(terms: Floats) -> Floats:
    """Divide the two terms of the last axis, giving NaN where that is undefined."""
    values = np.full(terms.shape[:-1], np.nan)
    np.divide(terms[..., 0], terms[..., 1], out=values, where=terms[..., 1] > 0)
    return values


def mean_terms(values: Floats) -> Floats:
    """Return terms whose sum has, as its ratio, the mean of the values that are defined."""
    return np.stack([np.nan_to_num(values), ~np.isnan(values)], axis=-1)


def with_all(values: Floats) -> Floats:
    """Append the mean of the last axis, the labels: undefined if any of them is."""
    return np.concatenate([values, values.mean(axis=-1, keepdims=True)], axis=-1)


def averaged_f1(counts: NDArray[np.integer], mean: bool) -> Floats:
    """Return F1 by label, then `all`, from counts by debate, anything else, label and count."""
    terms = mean_terms(ratio(f1_terms(counts))) if mean else f1_terms(counts)
    return with_all(ratio(terms.sum(axis=0)))


def defined(value: float | np.floating) -> float | None:
    return None if np.isnan(value) else float(value)
