"""The cells of the Errors view's tables."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from app import blocks
from app.verdicts.wording import explanation, outcome_title
from base.i18n import decimal, tr
from widgets.common.table import Cells, Column, Value
from widgets.verdicts.cells import shortened, text_value, verdict_value

if TYPE_CHECKING:
    from app.errors.tables import ListRow


def summary_columns(table: blocks.Table, tips: Sequence[str]) -> list[Column]:
    """With `tips`, which the table of causes has, titles take two lines, to fit a laptop."""
    return [
        Column(
            "\n".join(title.rsplit(" ", 1)) if tips else shortened(title, 30),
            numeric=table.is_numeric(at) and title != tr("Definition"),
            stretch=title == tr("Definition"),
            tip=tips[at] if tips else title,
        )
        for at, title in enumerate(table.columns)
    ]


def summary_rows(table: blocks.Table) -> list[Cells]:
    return [
        [Value(cell.text, cell.colour, cell.bold, cell.tip) for cell in map(blocks.as_cell, row)]
        for row in table.rows
    ]


def list_columns(with_tags: bool) -> list[Column]:
    return [
        Column(tr("Utterance")),
        Column(tr("Run")),
        Column(tr("Label")),
        Column(tr("Cause")),
        Column(tr("Gold"), stretch=True),
        Column(tr("Quote"), stretch=True),
        Column(tr("Similarity")),
        Column(tr("Verdict")),
        *[Column(tr("Tags"))] * with_tags,
    ]


def list_row(row: "ListRow", title: str) -> Cells:
    pair, debate = row.pair, row.debate
    label, tags = debate.scheme.label(pair.label), ", ".join(pair.mark.tags)
    colour = "" if pair.cause else "warning" if pair.drops_negation else "good"
    return [
        Value(f"{shortened(debate.name)} · {pair.utterance}", tip=f"{debate.name}\n{pair.speaker}"),
        Value(shortened(title), tip=title),
        Value(label.title(), label.colour),
        Value(outcome_title(pair), colour, tip=explanation(pair, debate.scheme)),
        text_value(row.gold),
        text_value(row.quote),
        Value(decimal(pair.similarity), "muted"),
        verdict_value(pair.mark),
        Value(shortened(tags, 30), tip=tags),
    ]
