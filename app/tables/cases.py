"""The case and counts of each run on each annotated utterance and label."""

from collections.abc import Iterator

from app.tables import FIGURE, TEXT, WHOLE, Row, Selection
from argumentation.viewing import is_stale
from metrics.counts import Rule, case_of, count
from metrics.matching import Cell

COLUMNS = {
    "run": TEXT,
    "debate": TEXT,
    "utterance": WHOLE,
    "label": TEXT,
    "status": TEXT,
    **dict.fromkeys(("case", "gold", "predicted", "tp", "fp", "fn", "tn"), WHOLE),
    "f1": FIGURE,
    "old_text": WHOLE,
    "corpus": TEXT,
}


def rows(selection: Selection) -> Iterator[Row]:
    workspace, rule = selection.workspace, selection.rule
    for run in selection.runs():
        for debate in selection.debates(run):
            cells = workspace.matched(run, debate.id, rule.as_imported).cells
            answers = workspace.predictions(run, debate.id, rule.as_imported)
            for number in sorted(debate.gold.annotated):
                stale = int(is_stale(answers.get(number, {}), debate.utterance(number)))
                for label, own in cells.items():
                    place = (run.name, debate.name, number, label)
                    yield *place, *_figures(own[number], rule), stale, debate.corpus


def _figures(cell: Cell, rule: Rule) -> Row:
    if not cell.status.answered:
        # Unscored is not zero.
        return cell.status.value, None, cell.gold, *[None] * 6
    own = count(cell, rule)
    counts = (own.tp, own.fp, own.fn, own.tn, own.f1)
    return cell.status.value, case_of(cell), cell.gold, cell.predicted, *counts
