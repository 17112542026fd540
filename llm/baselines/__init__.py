"""Predictors of spans that need no server."""

from dataclasses import replace

from argumentation.debate import Debate, Gold, Range, Utterance
from argumentation.prediction import Placement, Prediction, Predictions, Quote, Status
from base.errors import TribunaError
from base.i18n import tr
from base.progress import Progress
from llm.baselines import cues, tagger, whole_turn
from llm.baselines.base import Library, Predictor

_ALL = (whole_turn.BASELINE, cues.BASELINE, tagger.BASELINE)
BASELINES = {baseline.name: baseline.description for baseline in _ALL}
"""Description templates by name, the simplest first."""


def prepare(name: str, library: Library, progress: Progress) -> Predictor:
    """Return the named baseline's predictor, trained if it is one that learns."""
    for baseline in _ALL:
        if baseline.name == name:
            return baseline.prepare(library, progress)
    names = ", ".join(BASELINES)
    message = tr("No baseline is named “{name}”. Baselines: {names}.", name=name, names=names)
    raise TribunaError(message)


def predict(predictor: Predictor, debate: Debate) -> Predictions:
    """Return an answer for every utterance and label. The predictor is not shown the gold."""
    found = predictor(replace(debate, gold=Gold()))
    predictions = {}
    for turn in debate.utterances:
        answers = dict.fromkeys(debate.scheme.names, Prediction(Status.OK, revision=turn.revision))
        for label, ranges in found.get(turn.number, {}).items():
            if label in answers:
                answers[label] = _prediction(turn, sorted(ranges))
        predictions[turn.number] = answers
    return predictions


def _prediction(turn: Utterance, ranges: list[Range]) -> Prediction:
    quotes = tuple(
        Quote(text, Placement.EXACT, start, end)
        for start, end in ranges
        if (text := turn.text[start:end]).strip()
    )
    return Prediction(Status.OK, quotes, revision=turn.revision)
