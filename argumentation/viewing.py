"""Predictions as they are shown against a debate's present text."""

from argumentation.debate import Debate, Utterance
from argumentation.placing import place_quotes
from argumentation.prediction import Answers, Placement, Prediction, Predictions, Quote, Status


def is_stale(answers: Answers, utterance: Utterance) -> bool:
    """Return whether the predictor saw another wording of the utterance."""
    for answer in answers.values():
        if answer.revision != utterance.revision and answer.status.answered:
            return True
    return False


def placed_in(debate: Debate, stored: Predictions) -> Predictions:
    """Return the predictions, with quotes of another wording placed again by search."""
    # The answers to a turn that was split, joined or deleted wait in storage for an undo.
    current = {n: answers for n, answers in stored.items() if debate.has_utterance(n)}
    for utterance in debate.utterances:
        answers = stored.get(utterance.number)
        if answers and is_stale(answers, utterance):
            current[utterance.number] = {
                label: answer._replace(quotes=place_quotes(utterance.text, _texts(answer)))
                for label, answer in answers.items()
            }
    return current


def layer_as_predictions(debate: Debate) -> Predictions:
    """Return a second annotator's gold as predictions, to be shown and scored like a run."""
    return {
        utterance.number: {
            label: _layer_prediction(debate, utterance, label) for label in debate.scheme.names
        }
        for utterance in debate.utterances
        if utterance.number in debate.gold.annotated
    }


def _texts(prediction: Prediction) -> list[str]:
    return [quote.text for quote in prediction.quotes]


def _layer_prediction(debate: Debate, utterance: Utterance, label: str) -> Prediction:
    quotes = tuple(
        Quote(text, Placement.EXACT, span.start, span.end)
        for span in debate.gold.spans_in(utterance.number)
        if span.label == label and (text := debate.text_of(span)).strip()
    )
    return Prediction(Status.OK, quotes, revision=utterance.revision)
