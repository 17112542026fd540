"""The utterances behind a figure, for Review."""

from dataclasses import dataclass

import numpy as np

from app.compare.baselines import is_stored
from app.compare.comparison import Comparison
from app.compare.matches import Rows
from app.compare.scored import Scored
from app.compare.words import COUNT_TITLES, FIGURE_TITLES, label_title
from app.review.trail import Place, Trail
from argumentation.prediction import Run
from base.i18n import tr
from metrics.arrays import FN, FP, Ints, Mask
from metrics.counts import Counts
from metrics.scores import ALL

_MADE_OF = {
    "f1": ("tp", "fp", "fn"),
    "precision": ("tp", "fp"),
    "recall": ("tp", "fn"),
    "accuracy": ("tp", "fp", "fn", "tn"),
}


@dataclass(frozen=True, eq=False)
class Slice:
    """One group of the compared utterances: a debate, a speaker or a length."""

    title: str
    groups: Ints
    index: int


def behind(scored: Scored, run: Run, label: str, what: str, part: Slice | None = None) -> Trail:
    """Return the utterances behind a figure, errors first, or behind a field of `Counts`."""
    comparison, counts = scored.comparison, scored.counts(run)
    fields = [Counts._fields.index(name) for name in _MADE_OF.get(what, (what,))]
    within = (part.groups == part.index)[:, None] if part else np.True_
    counted = of_label(comparison, np.asarray(counts[:, :, fields].any(axis=2) & within), label)
    wrong = counted & counts[:, :, [at for at in fields if at in (FP, FN)]].any(axis=2)
    right = counted & ~wrong.any(axis=1, keepdims=True)
    if what in FIGURE_TITLES:
        name = tr("{figure}, errors first", figure=tr(FIGURE_TITLES[what]))
    else:
        name = tr(COUNT_TITLES[what])
    title = trail_title(comparison, run, label, name, part.title if part else "")
    return Trail(title, places(comparison, run, wrong) + places(comparison, run, right))


def where(
    comparison: Comparison, run: Run, label: str, cells: Mask, name: str, rows: Rows | None = None
) -> Trail:
    """Return the utterances of the marked cells, among the compared ones or else `rows`."""
    found = places(comparison, run, of_label(comparison, cells, label), rows)
    return Trail(trail_title(comparison, run, label, name), found)


def trail_title(comparison: Comparison, run: Run, label: str, *more: str) -> str:
    parts = (comparison.title(run), label_title(comparison.scheme, label), *more)
    return " · ".join(part for part in parts if part)


def of_label(comparison: Comparison, cells: Mask, label: str) -> Mask:
    return np.asarray(cells & [label in (ALL, name) for name in comparison.scheme.names])


def places(
    comparison: Comparison, run: Run, cells: Mask, rows: Rows | None = None
) -> tuple[Place, ...]:
    """Return a place for each utterance with a marked cell, at the first such label."""
    found = np.asarray(cells.any(axis=1))
    marked = (comparison.rows if rows is None else rows).only(found)
    run_id, names = run.id if is_stored(run) else None, comparison.scheme.names
    columns = (
        marked.debate_id.tolist(),
        marked.number.tolist(),
        cells[found].argmax(axis=1).tolist(),
    )
    return tuple(Place(d, n, run_id, names[at]) for d, n, at in zip(*columns, strict=True))
