"""Sets what a model answered in a trial beside the gold, paired as scoring pairs them."""

from collections.abc import Iterator
from typing import NamedTuple

from argumentation.debate import Debate
from argumentation.prediction import Answers, Prediction
from argumentation.scheme import Label
from argumentation.tidying import comparable
from metrics.matching import Pair, match_cell


class TrialRow(NamedTuple):
    label: Label
    prediction: Prediction
    gold: str = ""
    quote: str = ""
    pair: Pair | None = None


def trial_rows(debate: Debate, number: int, answers: Answers) -> Iterator[TrialRow]:
    """For each label: its gold spans with their partners, then the quotes that have none."""
    spans = debate.gold.spans_in(number)
    for label in debate.scheme.labels:
        prediction = answers[label.name]
        gold = [comparable(debate.text_of(span)) for span in spans if span.label == label.name]
        quotes = {at: comparable(quote.text) for at, quote in enumerate(prediction.quotes)}
        pairs = {pair.gold: pair for pair in match_cell(gold, prediction).pairs}
        if not gold and not quotes:
            yield TrialRow(label, prediction)
        for at, text in enumerate(gold):
            pair = pairs.get(at)
            yield TrialRow(label, prediction, text, quotes.pop(pair.quote) if pair else "", pair)
        for quote in quotes.values():
            yield TrialRow(label, prediction, quote=quote)
