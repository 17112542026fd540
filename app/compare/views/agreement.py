"""Agreement between two runs, on every utterance that both answered, with or without gold."""

from dataclasses import replace
from functools import partial
from statistics import fmean

from app.blocks import Block, Paragraph, Table, TableCell
from app.compare.baselines import predictions_of
from app.compare.matches import Rows
from app.compare.scored import Scored
from app.compare.trails import where
from app.compare.views import ViewOptions, parts
from app.compare.views.difference import pair_of
from app.compare.words import threshold_text
from argumentation.prediction import PENDING, Run
from base.i18n import tr
from metrics.agreement import agreement_cell, kappa
from metrics.arrays import FN, FP, TP, CellArrays, Mask
from metrics.counts import Counting
from metrics.scores import ALL, scores_of


def agreement(scored: Scored, options: ViewOptions) -> list[Block]:
    """Build the table of agreement between two runs."""
    first, second = pair_of(scored, options)
    if first == second:
        return [Paragraph(tr("Choose two different runs."))]
    comparison = scored.comparison
    # Always in one order, since ties between pairs are broken from one side.
    swapped = first.id > second.id
    one, other = (second, first) if swapped else (first, second)
    rows, arrays = comparison.keep(
        ("agreement", one.id, other.id), lambda: _pair(scored, one, other)
    )
    counts = arrays.counts(replace(scored.rule, counting=Counting.STRICT))
    both, alone = counts[:, :, TP], [counts[:, :, FN], counts[:, :, FP]][:: -1 if swapped else 1]
    scores = scores_of(scored.as_counts(counts.sum(axis=0, keepdims=True))[0])
    kappas = _kappas(arrays)
    differ = (alone[0] + alone[1]) > 0
    table = []
    for at, label in enumerate(scored.labels):
        part = slice(None) if label == ALL else slice(at, at + 1)

        def cell(
            value: float | None, run: Run, cells: Mask, name: str, of: str = label
        ) -> TableCell:
            return TableCell(value, opens=partial(where, comparison, run, of, cells, name, rows))

        table.append([
            parts.label_cell(scored, label),
            cell(scores[label].f1, first, differ, tr("the two runs disagree")),
            cell(kappas[at], first, differ, tr("the two runs disagree")),
            cell(int(both[:, part].sum()), first, both > 0, tr("quotes of both runs")),
            cell(int(alone[0][:, part].sum()), first, alone[0] > 0, tr("quotes of this run only")),
            cell(int(alone[1][:, part].sum()), second, alone[1] > 0, tr("quotes of this run only")),
            TableCell(int(arrays.cells[:, part, 0].any(axis=1).sum())),
        ])  # fmt: skip
    names = {"first": comparison.title(first), "second": comparison.title(second)}
    title = tr("Agreement between {first} and {second}", **names)
    return [Table(title, _columns(), table, _note(scored), "compare-agreement", stands_alone=True)]


def _columns() -> list[str]:
    quotes = [tr("Both"), tr("First only"), tr("Second only")]
    return [tr("Label"), tr("Agreement F1"), tr("Kappa"), *quotes, tr("Utterances")]


def _note(scored: Scored) -> str:
    return tr(
        "No gold takes part. One run's quotes are matched with the other's above {threshold}, on "
        "every utterance where both answers could be read, and pooled. Cohen's kappa asks only "
        "whether both find the label in an utterance. Runs that agree can both be wrong.",
        threshold=threshold_text(float(scored.rule.threshold)),
    )


def _kappas(arrays: CellArrays) -> list[float | None]:
    """Return each label's kappa, then their mean."""
    by_label = [cells[cells[:, 0] > 0] for cells in arrays.cells.swapaxes(0, 1)]
    found = [kappa(cells[:, 1] > 0, cells[:, 2] > 0) for cells in by_label]
    known = [value for value in found if value is not None]
    return [*found, fmean(known) if len(known) == len(found) else None]


def _pair(scored: Scored, first: Run, second: Run) -> tuple[Rows, CellArrays]:
    matches = scored.comparison.matches
    names = scored.comparison.scheme.names
    shared = matches.covered[first.id] & matches.covered[second.id]
    rows, arrays = [], []
    for info in scored.progress.track([info for info in matches.debates if info.id in shared]):
        one, other = (
            predictions_of(matches.workspace, run, info.id, matches.as_imported)
            for run in (first, second)
        )
        numbers = sorted(one.keys() & other.keys())
        cells = [
            [
                agreement_cell(one[n].get(name, PENDING), other[n].get(name, PENDING))
                for n in numbers
            ]
            for name in names
        ]
        rows += [(info.id, number, 0, "") for number in numbers]
        arrays.append(CellArrays.of(cells))
    return Rows.of(rows), CellArrays.joined(arrays, len(names))
