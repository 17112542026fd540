"""What is behind a figure, for Review. A count opens as many places as it says."""

from collections.abc import Mapping, Sequence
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
from metrics.summary import GoldSummary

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
    """Return the utterances behind a figure, errors first, or the items that a count counts."""
    comparison, counts = scored.comparison, scored.counts(run)
    rows, names = comparison.rows, comparison.scheme.names
    within = np.ones(len(rows), bool) if part is None else part.groups == part.index
    wanted = of_label(names, np.asarray(within[:, None]), label)
    if what in FIGURE_TITLES:
        fields = [Counts._fields.index(name) for name in _MADE_OF[what]]
        counted = wanted & counts[:, :, fields].any(axis=2)
        wrong = counted & counts[:, :, [at for at in fields if at in (FP, FN)]].any(axis=2)
        right = counted & ~wrong.any(axis=1, keepdims=True)
        found = places(rows, names, run, wrong) + places(rows, names, run, right)
        name = tr("{figure}, errors first", figure=tr(FIGURE_TITLES[what]))
    elif what in ("tp", "fp", "fn"):
        items = comparison.arrays[run.id].items(what, scored.rule)
        gold = comparison.matches.gold if what == "fn" else None
        found = item_places(rows, names, run, items[wanted[items[:, 0], items[:, 1]]], gold)
        name = tr(COUNT_TITLES[what])
    else:
        cells = np.argwhere(wanted & (counts[:, :, Counts._fields.index(what)] > 0))
        found, name = _cell_places(rows, names, run, cells), tr(COUNT_TITLES[what])
    return Trail(trail_title(comparison, run, label, name, part.title if part else ""), found)


def utterances_of(comparison: Comparison, run: Run, part: Slice) -> Trail:
    """Return every utterance of a slice."""
    found = comparison.rows.only(part.groups == part.index).pairs()
    return Trail(part.title, tuple(Place(*pair, _shown(run)) for pair in found))


def where(comparison: Comparison, run: Run, label: str, cells: Mask, name: str) -> Trail:
    """Return the compared utterances that have a marked cell of the label."""
    names = comparison.scheme.names
    found = places(comparison.rows, names, run, of_label(names, cells, label))
    return Trail(trail_title(comparison, run, label, name), found)


def trail_title(comparison: Comparison, run: Run, label: str, *more: str) -> str:
    parts = (comparison.title(run), label_title(comparison.matches.scheme, label), *more)
    return " · ".join(part for part in parts if part)


def of_label(names: Sequence[str], cells: Mask, label: str) -> Mask:
    return np.asarray(cells & [label in (ALL, name) for name in names])


def places(rows: Rows, names: Sequence[str], run: Run, cells: Mask) -> tuple[Place, ...]:
    """Return a place for each utterance with a marked cell, at the first such label."""
    found = np.flatnonzero(cells.any(axis=1))
    return _cell_places(rows, names, run, np.column_stack([found, cells[found].argmax(axis=1)]))


def item_places(
    rows: Rows,
    names: Sequence[str],
    run: Run,
    items: Ints,
    gold: Mapping[int, GoldSummary] | None = None,
) -> tuple[Place, ...]:
    """Return a place for each of `CellArrays.items`: a quote or, given the `gold`, a span of it."""
    keys: dict[tuple[int, int, str], list[str]] = {}
    for debate_id in np.unique(rows.debate_id[items[:, 0]]).tolist() if gold else ():
        for number, label, _, key in gold[debate_id].spans() if gold else ():
            keys.setdefault((debate_id, number, label), []).append(key)
    found = []
    for (debate_id, number), (column, at) in zip(
        rows.only(items[:, 0]).pairs(), items[:, 1:].tolist(), strict=True
    ):
        label = names[column]
        item = (keys[debate_id, number, label][at], None) if gold else (None, at)
        found.append(
            Place(debate_id, number, _shown(run), label, *(item if gold or is_stored(run) else ()))
        )
    return tuple(found)


def _cell_places(rows: Rows, names: Sequence[str], run: Run, cells: Ints) -> tuple[Place, ...]:
    found = zip(rows.only(cells[:, 0]).pairs(), cells[:, 1].tolist(), strict=True)
    return tuple(Place(*pair, _shown(run), names[at]) for pair, at in found)


def _shown(run: Run) -> int | None:
    """Return the id of the run that Review should show, if it is one that Review knows."""
    return run.id if is_stored(run) else None
