"""Gives every unmatched gold span and quote exactly one cause. docs/errors.md states the rules."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import combinations

from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extractOne

from argumentation.prediction import Prediction, Status
from argumentation.tidying import comparable
from metrics.links import Item, Link, coincidence, overlap, share_in

_INSIDE = 0.9
_PIECE = 0.5
_SAME_STRETCH = 0.5
_COPY = 0.9
_LEAST_COPIED_WORDS = 4


class Cause(StrEnum):
    TOO_SHORT = "too-short"
    TOO_LONG = "too-long"
    SHIFTED = "shifted"
    SPLIT = "split"
    MERGED = "merged"
    WRONG_LABEL = "wrong-label"
    REWORDED = "reworded"
    INVENTED = "invented"
    COPIED_EXAMPLE = "copied-example"
    SPURIOUS = "spurious"
    MISSED = "missed"
    NOT_ASKED = "not-asked"
    UNREADABLE = "unreadable"


class Examples:
    """The quotes that a run's prompts showed as examples."""

    def __init__(self, quotes: Collection[str] = ()) -> None:
        self._texts = [comparable(quote).casefold() for quote in quotes]

    def copied_by(self, quote: Item) -> bool:
        """Tell whether a quote comes from an example. Words that the speaker did say do not."""
        if quote.verbatim or not self._texts:
            return False
        text = quote.text.casefold()
        if extractOne(
            text, self._texts, scorer=Levenshtein.normalized_similarity, score_cutoff=_COPY
        ):
            return True
        is_long = len(text.split()) >= _LEAST_COPIED_WORDS
        return is_long and not quote.ranges and any(text in example for example in self._texts)


@dataclass(frozen=True, slots=True)
class UtteranceLinks:
    """One run on one utterance: all that the rules look at."""

    links: Mapping[str, Sequence[Link]]
    """By label, for the labels that were answered."""
    answers: Mapping[str, Prediction]
    container: str | None
    threshold: Fraction
    examples: Examples


def cause_of(link: Link, label: str, context: UtteranceLinks) -> Cause | None:
    """Return the cause that the first rule to apply gives, or None for a match."""
    if link.matched:
        return None
    cause = _unanswerable(link, label, context) or _miscut(link, context.links[label])
    if cause:
        return cause
    if link.gold and link.quote:
        return _near_miss(link.gold, link.quote, context.threshold)
    if other_label(link, label, context):
        return Cause.WRONG_LABEL
    return Cause.SPURIOUS if link.quote else Cause.MISSED


def other_label(link: Link, label: str, context: UtteranceLinks) -> str | None:
    """Return the label that the other side gives to the words of a lone gold span or quote."""
    item = link.gold or link.quote
    assert item is not None
    rivals = [
        (coincidence(item, rival), name)
        for name, links in context.links.items()
        if name != label
        for rival in _rivals(link, links, context.container in (name, label))
    ]
    best, name = max(rivals, default=(0.0, None))
    return name if best > _SAME_STRETCH else None


def _rivals(link: Link, others: Sequence[Link], nested: bool) -> Iterator[Item]:
    """Yield the other side's items that could be these words under another label.

    A quote that answers to gold of its own label is no mistake of label. Nor is a component that
    fills its container, unless each is on its own.
    """
    for other in others:
        if link.gold and other.quote and not other.gold:
            yield other.quote
        elif link.quote and other.gold and not (nested and other.quote):
            yield other.gold


def _unanswerable(link: Link, label: str, context: UtteranceLinks) -> Cause | None:
    """Return a cause that has nothing to do with where a span begins or ends, if one applies."""
    if link.quote is None:
        prediction = context.answers[label]
        if prediction.status is Status.UNREADABLE:
            return Cause.UNREADABLE
        return None if prediction.asked else Cause.NOT_ASKED
    if context.examples.copied_by(link.quote):
        return Cause.COPIED_EXAMPLE
    return Cause.INVENTED if link.gold is None and not link.quote.ranges else None


def _miscut(link: Link, links: Sequence[Link]) -> Cause | None:
    if len(links) == 1:
        return None
    gold = [other.gold for other in links if other.gold]
    quotes = [other.quote for other in links if other.quote]
    if _takes_part(link.gold, link.quote, gold, quotes):
        return Cause.SPLIT
    return Cause.MERGED if _takes_part(link.quote, link.gold, quotes, gold) else None


def _takes_part(
    whole: Item | None, piece: Item | None, wholes: Sequence[Item], pieces: Sequence[Item]
) -> bool:
    """Tell whether `whole`, or else a whole in which `piece` lies, holds two separate pieces."""
    if whole:
        return _is_cut(whole, pieces)
    assert piece is not None
    return any(share_in(piece, other) >= _PIECE and _is_cut(other, pieces) for other in wholes)


def _is_cut(whole: Item, pieces: Sequence[Item]) -> bool:
    inside = [piece for piece in pieces if share_in(piece, whole) >= _PIECE]
    return any(not overlap(*two) for two in combinations(inside, 2))


def _near_miss(gold: Item, quote: Item, threshold: Fraction) -> Cause:
    in_place = overlap(gold, quote)
    if not quote.verbatim and (not in_place or coincidence(gold, quote) >= float(threshold)):
        return Cause.REWORDED
    shorter, longer = len(quote.text) < len(gold.text), len(quote.text) > len(gold.text)
    if shorter and (share_in(quote, gold) >= _INSIDE or quote.text in gold.text):
        return Cause.TOO_SHORT
    if longer and (share_in(gold, quote) >= _INSIDE or gold.text in quote.text):
        return Cause.TOO_LONG
    return Cause.SHIFTED
