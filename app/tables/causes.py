"""How many unmatched gold spans and quotes each cause explains, per run and label."""

from collections import Counter
from collections.abc import Iterator

from app.tables import TEXT, WHOLE, Row, Selection
from app.verdicts.pairs import pair_rows
from metrics.causes import Cause

COLUMNS = {
    **dict.fromkeys(("run", "label", "cause"), TEXT),
    **dict.fromkeys(("gold_spans", "quotes", "unmatched"), WHOLE),
}


def rows(selection: Selection) -> Iterator[Row]:
    for run in selection.runs():
        gold: Counter[tuple[str, Cause | None]] = Counter()
        quotes: Counter[tuple[str, Cause | None]] = Counter()
        labels: dict[str, None] = {}
        for debate in selection.debates(run):
            labels |= dict.fromkeys(debate.scheme.names)
            for row, _ in pair_rows(selection.workspace, run, debate.id, selection.rule):
                gold[row.label, row.cause] += row.gold is not None
                quotes[row.label, row.cause] += row.quote is not None
        for label in labels:
            for cause in Cause:
                own = (gold[label, cause], quotes[label, cause])
                yield run.name, label, cause.value, *own, sum(own)
