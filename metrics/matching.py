"""Pairs gold spans with quotes. Nothing here depends on the threshold, so results can be kept."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from rapidfuzz.distance.Levenshtein import distance

from argumentation.debate import Debate
from argumentation.prediction import PENDING, Prediction, Predictions, Status
from argumentation.tidying import comparable

SCORER_VERSION = 1


class Pair(NamedTuple):
    gold: int
    """The index among the utterance's gold spans of this label, in reading order."""
    quote: int
    same: int
    """The longer length less the edit distance."""
    length: int

    @property
    def similarity(self) -> float:
        return self.same / self.length

    def matches(self, threshold: Fraction) -> bool:
        # Whole numbers: floats put 57/100 above a threshold of 0.57.
        return self.same * threshold.denominator > threshold.numerator * self.length


class Cell(NamedTuple):
    """The unit of scoring: one run on one utterance and one label."""

    status: Status
    gold: int
    predicted: int
    pairs: tuple[Pair, ...] = ()


Cells = dict[str, dict[int, Cell]]
"""One run on one debate: by label, then by the number of each annotated utterance."""

GoldTexts = dict[str, dict[int, list[str]]]
"""Comparable texts of a debate's gold: by label, then by each annotated utterance."""


def compare(gold: str, quote: str, gold_index: int = 0, quote_index: int = 0) -> Pair:
    """Return the pair of two comparable texts, with their similarity."""
    length = max(len(gold), len(quote), 1)
    return Pair(gold_index, quote_index, length - distance(gold, quote), length)


def pair_up(gold: Sequence[str], quotes: Sequence[str]) -> tuple[Pair, ...]:
    """Take the most similar pair of comparable texts, remove both, and repeat."""
    if len(gold) == 1 == len(quotes):
        return (compare(gold[0], quotes[0]),)
    candidates = [
        compare(text, quote, g, q) for g, text in enumerate(gold) for q, quote in enumerate(quotes)
    ]
    # Equal fractions divide to the same float, and unequal ones of such lengths never do.
    candidates.sort(key=lambda p: (-p.same / p.length, p.gold, quotes[p.quote]))
    pairs: list[Pair] = []
    used_gold: set[int] = set()
    used_quotes: set[int] = set()
    for pair in candidates:
        if pair.gold not in used_gold and pair.quote not in used_quotes:
            pairs.append(pair)
            used_gold.add(pair.gold)
            used_quotes.add(pair.quote)
    return tuple(pairs)


def gold_texts(debate: Debate) -> GoldTexts:
    """Return the comparable texts of the debate's gold spans."""
    numbers = [u.number for u in debate.utterances if u.number in debate.gold.annotated]
    texts: GoldTexts = {name: {n: [] for n in numbers} for name in debate.scheme.names}
    for number in numbers:
        for span in debate.gold.spans_in(number):
            if span.label in texts:
                texts[span.label][number].append(comparable(debate.text_of(span)))
    return texts


def match_cell(gold: Sequence[str], prediction: Prediction) -> Cell:
    """Pair one answer's quotes with the gold texts of its utterance and label."""
    quotes = prediction.quotes if prediction.status is Status.OK else ()
    if not gold or not quotes:
        return _unpaired(prediction.status, len(gold), len(quotes))
    pairs = pair_up(gold, [comparable(quote.text) for quote in quotes])
    return Cell(Status.OK, len(gold), len(quotes), pairs)


def match_debate(gold: GoldTexts, predictions: Predictions) -> Cells:
    """Pair a run's quotes with the gold in every annotated utterance of a debate."""
    nothing: dict[str, Prediction] = {}
    return {
        label: {
            number: match_cell(texts, predictions.get(number, nothing).get(label, PENDING))
            for number, texts in by_utterance.items()
        }
        for label, by_utterance in gold.items()
    }


@cache
def _unpaired(status: Status, gold: int, predicted: int) -> Cell:
    """Return a shared cell without pairs. Most are such, so this saves much memory."""
    return Cell(status, gold, predicted)
