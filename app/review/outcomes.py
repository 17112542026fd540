"""How a run fared on each utterance, and the utterances behind its totals."""

from collections.abc import Callable
from enum import StrEnum

from app.review.debate_review import DebateReview, RunReview
from app.review.trail import Place
from argumentation.debate import Utterance
from argumentation.prediction import PENDING, Status
from argumentation.words import searchable
from metrics.counts import Counts, count


class LabelOutcome(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    EMPTY = "empty"
    PRESENT = "present"
    """There are spans or quotes, but nothing to score them against."""
    TROUBLE = "trouble"
    """The request failed, or its reply could not be read."""
    WAITING = "waiting"


class Show(StrEnum):
    ALL = "all"
    GOLD = "gold"
    ERRORS = "errors"
    UNANSWERED = "unanswered"
    UNANNOTATED = "unannotated"


def outcome_of(
    review: DebateReview, shown: RunReview | None, number: int, label: str
) -> LabelOutcome:
    if shown is None:
        spans = review.debate.gold.spans_in(number)
        return (
            LabelOutcome.PRESENT
            if any(span.label == label for span in spans)
            else LabelOutcome.EMPTY
        )
    prediction = shown.answers(number).get(label, PENDING)
    if prediction.status is not Status.OK:
        return LabelOutcome.WAITING if prediction.status is Status.PENDING else LabelOutcome.TROUBLE
    cell = shown.cell(number, label)
    if cell is None:
        return LabelOutcome.PRESENT if prediction.quotes else LabelOutcome.EMPTY
    counts = count(cell, review.rule)
    if counts.fp or counts.fn:
        return LabelOutcome.WRONG
    return LabelOutcome.RIGHT if counts.tp else LabelOutcome.EMPTY


def listed(
    review: DebateReview, shown: RunReview | None, show: Show, search: str
) -> list[Utterance]:
    """Return the utterances that pass the filter and hold every word of the search."""
    gold, labels = review.debate.gold, review.debate.scheme.names

    def has(*outcomes: LabelOutcome) -> Callable[[int], bool]:
        return lambda n: any(outcome_of(review, shown, n, label) in outcomes for label in labels)

    passes: Callable[[int], object] = {
        Show.ALL: lambda _: True,
        Show.GOLD: gold.spans_in,
        Show.ERRORS: has(LabelOutcome.WRONG),
        Show.UNANSWERED: has(LabelOutcome.TROUBLE, LabelOutcome.WAITING),
        Show.UNANNOTATED: lambda n: n not in gold.annotated,
    }[show]
    words = searchable(search).split()
    return [u for u in review.debate.utterances if passes(u.number) and _holds(u, words)]


def places_behind(review: DebateReview, shown: RunReview, label: str, figure: str) -> list[Place]:
    """Return the utterances that add to a count, or to the denominator of a figure."""
    adds = _ADDS.get(figure, lambda counts: getattr(counts, figure))
    return [
        Place(review.debate.id, number, shown.run.id, label)
        for number, cell in shown.matched.cells.get(label, {}).items()
        if adds(count(cell, review.rule))
    ]


_ADDS: dict[str, Callable[[Counts], int]] = {
    "precision": lambda counts: counts.tp + counts.fp,
    "recall": lambda counts: counts.tp + counts.fn,
    "f1": lambda counts: counts.tp + counts.fp + counts.fn,
}


def _holds(utterance: Utterance, words: list[str]) -> bool:
    if not words:
        return True
    text = searchable(f"{utterance.speaker} {utterance.text}")
    return all(word in text or word == str(utterance.number) for word in words)
