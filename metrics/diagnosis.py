"""One run on one debate as a list of matches and errors, each with its cause."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from argumentation.debate import Debate
from argumentation.prediction import Answers, Predictions, Status
from argumentation.verdicts import Subject
from metrics.causes import Cause, Examples, UtteranceLinks, cause_of, other_label
from metrics.links import Item, Link, gold_items, link_up, quote_items, related
from metrics.matching import Cell, Cells
from metrics.negation import drops_negation


class Diagnosis(NamedTuple):
    """A match, a near miss, or a gold span or quote on its own: what a person judges."""

    utterance: int
    label: str
    gold: Item | None
    quote: Item | None
    similarity: float | None
    cause: Cause | None
    """None for a match. It is the cause of both the gold span and the quote."""
    other_label: str | None
    """For a wrong label: the one that the other side gives."""
    drops_negation: bool
    gold_paired: bool
    """Whether the scorer paired the gold span with any quote, which lenient counting asks."""
    subject: Subject

    @property
    def unmatched(self) -> int:
        """Return how many unmatched gold spans and quotes this is."""
        return (self.gold is not None) + (self.quote is not None) if self.cause else 0


def diagnose(
    debate: Debate,
    predictions: Predictions,
    cells: Cells,
    threshold: Fraction,
    examples: Examples,
    only: Iterable[int] | None = None,
) -> Iterator[Diagnosis]:
    """Yield the rows by utterance, label and reading order. Unanswered cells give none."""
    for number in sorted(debate.gold.annotated if only is None else only):
        answered = {
            label: cell
            for label, by_number in cells.items()
            if (cell := by_number.get(number))
            and (cell.gold or cell.predicted)
            and cell.status.answered
        }
        if not answered:
            continue
        answers = predictions[number]
        links = {
            label: _links(debate, number, label, answers, cell, threshold)
            for label, cell in answered.items()
        }
        context = UtteranceLinks(links, answers, debate.scheme.container, threshold, examples)
        for label, cell in answered.items():
            for link in links[label]:
                yield _diagnosis(number, label, link, cell, context, debate.language)


def _links(
    debate: Debate, number: int, label: str, answers: Answers, cell: Cell, threshold: Fraction
) -> list[Link]:
    text = debate.utterance(number).text
    spans = [span for span in debate.gold.spans_in(number) if span.label == label]
    quotes = answers[label].quotes if cell.status is Status.OK else ()
    return link_up(gold_items(spans, text), quote_items(quotes, text), cell.pairs, threshold)


def _diagnosis(
    number: int, label: str, link: Link, cell: Cell, context: UtteranceLinks, language: str
) -> Diagnosis:
    gold, quote = link.gold, link.quote
    cause = cause_of(link, label, context)
    return Diagnosis(
        number,
        label,
        gold,
        quote,
        link.pair.similarity if link.pair else None,
        cause,
        other_label(link, label, context) if cause is Cause.WRONG_LABEL else None,
        bool(link.matched and gold and quote and drops_negation(gold.text, quote.text, language)),
        gold is not None and any(pair.gold == gold.at for pair in cell.pairs),
        _subject(number, label, link),
    )


def _subject(number: int, label: str, link: Link) -> Subject:
    gold, quote = link.gold, link.quote
    # A low threshold matches unrelated texts; the verdict given to the quote alone still holds.
    if link.matched and gold and quote and link.pair and not related(gold, quote, link.pair):
        gold = None
    gold_part = (gold.text, gold.nth) if gold else ("", 0)
    quote_part = (quote.text, quote.nth) if quote else ("", 0)
    return Subject(number, label, *gold_part, *quote_part)
