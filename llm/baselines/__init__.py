"""Predictors that need no server. Each module or package here is one, named after it.

It defines `DESCRIPTION`, a template for `tr`, and `prepare(library, progress)`, which is called
once a run and returns a `Predictor`. Long work calls `progress.check()`. All are imported at
start, so heavy libraries are imported inside `prepare`.
"""

import pkgutil
from dataclasses import replace
from importlib import import_module

from argumentation.debate import Debate, Gold, Range, Utterance
from argumentation.prediction import Placement, Prediction, Predictions, Quote, Status
from base.errors import TribunaError
from base.i18n import tr
from base.progress import Progress
from llm.baseline import Library, Predictor

_MODULES = {
    module.name.replace("_", "-"): import_module(f"{__name__}.{module.name}")
    for module in pkgutil.iter_modules(__path__)
}

BASELINES: dict[str, str] = {
    name: _MODULES[name].DESCRIPTION for name in sorted(_MODULES, key=lambda n: n != "whole-turn")
}
"""Description templates by name, the simplest first."""


def prepare(name: str, library: Library, progress: Progress) -> Predictor:
    if name not in _MODULES:
        names = ", ".join(BASELINES)
        message = tr("No baseline is named “{name}”. Baselines: {names}.", name=name, names=names)
        raise TribunaError(message)
    predictor: Predictor = _MODULES[name].prepare(library, progress)
    return predictor


def predict(predictor: Predictor, debate: Debate) -> Predictions:
    """An answer for every utterance and label. The predictor is not shown the debate's gold."""
    found = predictor(replace(debate, gold=Gold()))
    return {
        turn.number: {
            label: _prediction(turn, sorted(found.get(turn.number, {}).get(label, ())))
            for label in debate.scheme.names
        }
        for turn in debate.utterances
    }


def _prediction(turn: Utterance, ranges: list[Range]) -> Prediction:
    quotes = tuple(
        Quote(text, Placement.EXACT, start, end)
        for start, end in ranges
        if (text := turn.text[start:end]).strip()
    )
    return Prediction(Status.OK, quotes, revision=turn.revision)
