"""The two tables of the Errors view, as plain values."""

from collections.abc import Mapping

from app.errors.index import IndexedPair
from app.errors.query import NEGATION, UNMATCHED, CauseCounts
from app.verdicts.pairs import pair_rows, rows_behind
from app.verdicts.wording import (
    cause_meaning,
    cause_title,
    explanation,
    outcome_title,
)
from app.workspace import Workspace
from argumentation.prediction import Run
from base.errors import TribunaError
from base.i18n import decimal, tr
from metrics.causes import Cause
from metrics.counts import Rule
from metrics.links import Item
from widgets.common.table import Cells, Column, Value
from widgets.verdicts.cells import shortened, text_value, verdict_value

COUNTED: tuple[str, ...] = (UNMATCHED, *Cause, NEGATION)
"""What the columns after the run's name count."""


def counted_title(counted: str) -> str:
    if counted == UNMATCHED:
        return tr("All unmatched")
    return tr("Drops a negation") if counted == NEGATION else cause_title(Cause(counted))


def count_columns() -> list[Column]:
    tips: dict[str, str] = {
        UNMATCHED: tr("Gold spans and quotes that do not match: FP + FN under strict counting."),
        NEGATION: tr("A match, but the quote drops a negation."),
        **{cause.value: cause_meaning(cause) for cause in Cause},
    }
    counts = [
        Column(_folded(counted_title(name)), numeric=True, tip=tips[name]) for name in COUNTED
    ]
    return [Column(tr("Run")), *counts]


def count_row(title: str, counts: CauseCounts) -> Cells:
    cells = [Value(title, bold=True, tip=title)]
    for counted in COUNTED:
        count = counts.items(counted)
        parts = tr(
            "Gold spans: {gold}. Quotes: {quotes}. Pairs: {pairs}. Click to open them in Review.",
            gold=counts.gold[counted],
            quotes=counts.quotes[counted],
            pairs=counts.pairs[counted],
        )
        colour, tip = ("accent", parts) if count else ("muted", "")
        cells.append(Value(str(count), colour, counted == UNMATCHED, tip))
    return cells


def uneven_note(answered: Mapping[str, int]) -> str:
    """Name the runs that answered less: they have fewer errors, and must not seem better."""
    most = max(answered.values(), default=0)
    fewer = [f"{shortened(title)} ({count})" for title, count in answered.items() if count < most]
    if not fewer:
        return ""
    return tr(
        "Answered fewer than {n} utterances, and so had fewer chances to err: {runs}.",
        n=most,
        runs=", ".join(fewer),
    )


def list_columns() -> list[Column]:
    return [
        Column(tr("Utterance")),
        Column(tr("Run")),
        Column(tr("Label")),
        Column(tr("Cause")),
        Column(tr("Gold"), stretch=True),
        Column(tr("Quote"), stretch=True),
        Column(tr("Similarity")),
        Column(tr("Verdict")),
    ]


def list_row(workspace: Workspace, pair: IndexedPair, run: Run, title: str, rule: Rule) -> Cells:
    """Read a row as it comes into view. It is empty if the project has changed meanwhile."""
    try:
        debate = workspace.debate(pair.debate_id, as_imported=rule.as_imported)
        rows = pair_rows(workspace, run, debate.id, rule, [pair.utterance])
    except TribunaError:
        rows = []
    if not (found := rows_behind(rows, pair.place)):
        return [""] * len(list_columns())
    row, mark = found[0]
    label = debate.scheme.label(row.label)
    return [
        Value(f"{shortened(debate.name)} · {row.utterance}", tip=f"{debate.name}\n{pair.speaker}"),
        Value(shortened(title), tip=title),
        Value(label.title(), label.colour),
        Value(outcome_title(row), _outcome_colour(pair), tip=explanation(row, debate.scheme)),
        _text(row.gold),
        _text(row.quote),
        Value(decimal(row.similarity), "muted"),
        verdict_value(mark),
    ]


def _outcome_colour(pair: IndexedPair) -> str:
    return "" if pair.cause else "warning" if pair.drops_negation else "good"


def _text(item: Item | None) -> Value:
    return text_value(item.text if item else "")


def _folded(title: str) -> str:
    """Break a title over two lines, so that fifteen columns fit a laptop's screen."""
    return "\n".join(title.rsplit(" ", 1))
