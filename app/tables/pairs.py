"""The tables of what the runs quoted: the quotes, their pairs, and the causes of errors."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from app.tables import ExportTable, Selection
from app.verdicts.pairs import Judged, pair_rows
from argumentation.verdicts import clean_tags
from base.i18n import later
from metrics.causes import Cause
from metrics.counts import Counting
from metrics.matching import Cell, Pair
from storage.exports.sheets import Row

Sides = tuple[Judged | None, Judged | None, Pair | None]
"""The rows in which the gold span and the quote are judged: two, if the pair is unrelated."""


def _pair_rows(selection: Selection) -> Iterator[Row]:
    """Yield the scorer's pairs, and the gold spans and quotes that are left over."""
    workspace, rule = selection.workspace, selection.rule
    for run in selection.runs():
        for debate in selection.debates(run):
            cells = workspace.matched(run, debate.id, rule.as_imported).cells
            answers = workspace.predictions(run, debate.id, rule.as_imported)
            found = pair_rows(workspace, run, debate.id, rule)
            for (number, label), judged in groupby(found, lambda j: (j[0].utterance, j[0].label)):
                spans = [span for span in debate.gold.spans_in(number) if span.label == label]
                quotes = answers[number][label].quotes
                context = (debate.utterance(number).speaker, debate.corpus)
                for gold, quote, pair in _sides(list(judged), cells[label][number]):
                    g, q = gold and gold[0].gold, quote and quote[0].quote
                    texts = (g and debate.text_of(spans[g.at]), q and quotes[q.at].text)
                    judgement = _judgement(gold, quote, pair, rule.counting)
                    yield run.name, debate.name, number, label, *texts, *judgement, *context


def _sides(found: Sequence[Judged], cell: Cell) -> Iterator[Sides]:
    gold = {judged[0].gold.at: judged for judged in found if judged[0].gold}
    quotes = {judged[0].quote.at: judged for judged in found if judged[0].quote}
    pairs = {pair.gold: pair for pair in cell.pairs}
    for at in sorted(gold):
        pair = pairs.get(at)
        yield gold[at], quotes.pop(pair.quote) if pair else None, pair
    for at in sorted(quotes):
        yield None, quotes[at], None


def _judgement(
    gold: Judged | None, quote: Judged | None, pair: Pair | None, counting: Counting
) -> Row:
    sides = [side for side in (quote, gold) if side]
    row, marks = sides[0][0], [mark for _, mark in sides]
    opinion = next((mark.opinion for mark in marks if mark.opinion), None)
    matched = row.cause is None
    missed = gold and not matched and not (pair and counting is Counting.LENIENT)
    return (
        pair.similarity if pair else None,
        "match" if matched else "mismatch" if pair else "extra" if quote else "missing",
        _value(row.cause),
        _value(opinion.verdict if opinion else None),
        " | ".join(dict.fromkeys(mark.note for mark in marks if mark.note)) or None,
        ", ".join(clean_tags(tag for mark in marks for tag in mark.tags)) or None,
        opinion.author if opinion else None,
        int(any(mark.starred for mark in marks)),
        int(row.drops_negation),
        int(matched),
        int(bool(quote) and not matched),
        int(bool(missed)),
        *[_value(side[0].cause if side else None) for side in (gold, quote)],
        *[_value(side[1].verdict if side else None) for side in (gold, quote)],
    )


def _value(code: str | None) -> str | None:
    return str(code) if code else None


PAIRS = ExportTable(
    "pairs",
    later("Each gold span with its quote, cause and verdict"),
    (
        *("run", "debate", "utterance", "label", "gold_text", "quote", "similarity", "outcome"),
        *("cause", "verdict", "note", "tags", "author", "starred", "drops_negation"),
        *("tp", "fp", "fn", "gold_cause", "quote_cause", "gold_verdict", "quote_verdict"),
        *("speaker", "corpus"),
    ),
    _pair_rows,
    scored=True,
)


def _cause_rows(selection: Selection) -> Iterator[Row]:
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
                counts = (gold[label, cause], quotes[label, cause])
                yield run.name, label, cause.value, *counts, sum(counts)


CAUSES = ExportTable(
    "causes",
    later("How many errors each cause explains, per run and label"),
    ("run", "label", "cause", "gold_spans", "quotes", "unmatched"),
    _cause_rows,
    scored=True,
)


def _prediction_rows(selection: Selection) -> Iterator[Row]:
    for run in selection.runs():
        for debate in selection.debates(run):
            answers = selection.workspace.predictions(run, debate.id, selection.rule.as_imported)
            for number in sorted(answers):
                for label, prediction in answers[number].items():
                    place = (run.name, debate.name, number, label)
                    for q in prediction.quotes:
                        yield *place, q.text, q.placement.value, q.start, q.end, debate.corpus


PREDICTIONS = ExportTable(
    "predictions",
    later("Each quote and where it was placed"),
    ("run", "debate", "utterance", "label", "quote", "placement", "start", "end", "corpus"),
    _prediction_rows,
)
