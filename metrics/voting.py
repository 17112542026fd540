"""Keeps the quotes that several runs agree on. It never looks at the gold."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from argumentation.prediction import Prediction, Quote, Status
from argumentation.tidying import comparable
from metrics.matching import compare

_Ballot = tuple[int, int]
"""A run's position, and that of one of its quotes."""


def vote(answers: Sequence[Prediction], at_least: int, threshold: Fraction) -> Prediction:
    """Return the runs' joint answer for one utterance and label.

    There is none while a run lacks its own, which might tip the vote. An unreadable one proposes
    nothing.
    """
    statuses = [answer.status for answer in answers]
    for lacking in (Status.PENDING, Status.FAILED):
        if lacking in statuses:
            return Prediction(lacking)
    if statuses.count(Status.OK) < at_least:
        return Prediction(Status.UNREADABLE)
    proposed = [answer.quotes if answer.status is Status.OK else () for answer in answers]
    return Prediction(Status.OK, agreed_quotes(proposed, at_least, threshold))


def agreed_quotes(
    proposed: Sequence[Sequence[Quote]], at_least: int, threshold: Fraction
) -> tuple[Quote, ...]:
    """Take the quote that most runs match, and most closely; remove its partners; and repeat."""
    # In one order whatever the order of the runs, so that ties fall alike.
    runs = sorted(
        (sorted(quotes, key=_order) for quotes in proposed), key=lambda run: [*map(_order, run)]
    )
    left = {(r, q): quote for r, quotes in enumerate(runs) for q, quote in enumerate(quotes)}

    @cache
    def likeness(first: str, second: str) -> Fraction:
        pair = compare(comparable(first), comparable(second))
        return Fraction(pair.same, pair.length)

    def backing(ballot: _Ballot) -> dict[_Ballot, Fraction]:
        """Return the quote itself and its best match in each other run, with their similarity."""
        quote, best = left[ballot], {ballot[0]: (Fraction(1), True, ballot)}
        for other, rival in left.items():
            if other[0] != ballot[0] and (alike := likeness(quote.text, rival.text)) > threshold:
                found = (alike, rival.start == quote.start, other)
                best[other[0]] = max(best.get(other[0], found), found)
        return {other: alike for alike, _, other in best.values()}

    kept = []
    while left:
        groups = {ballot: backing(ballot) for ballot in left}
        winner = min(
            groups, key=lambda b: (-len(groups[b]), -sum(groups[b].values()), _order(left[b]))
        )
        if len(groups[winner]) < at_least:
            break
        kept.append(left[winner])
        for ballot in groups[winner]:
            del left[ballot]
    return tuple(sorted(kept, key=_order))


def _order(quote: Quote) -> tuple[bool, int, str]:
    return quote.start is None, quote.start or 0, quote.text
