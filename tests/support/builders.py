"""Short ways to make debates and runs for tests."""

from argumentation.debate import Debate, Gold, Span, Utterance
from argumentation.placing import place_quotes
from argumentation.prediction import IMPORTED, Prediction, Run, RunState, Status
from storage.db.predictions import save_predictions
from storage.db.revisions import add_debate
from storage.db.runs import add_run
from storage.schemes import bundled_scheme


def make_debate(*turns, name="debate", relations=(), scheme=None, language="pt"):
    """A turn is (speaker, text) or (speaker, text, {label: [quote or (start, end), ...]}).

    Utterances are numbered from 0, and spans get the keys s1, s2... in the order given.
    """
    utterances, spans = [], []
    for number, (speaker, text, *rest) in enumerate(turns):
        utterances.append(Utterance(number, speaker, text))
        for label, places in (rest[0] if rest else {}).items():
            for place in places:
                if isinstance(place, str):
                    place = (text.index(place), text.index(place) + len(place))
                spans.append(Span(f"s{len(spans) + 1}", label, number, (place,)))
    gold = Gold(tuple(spans), tuple(relations), frozenset(range(len(turns))))
    scheme = scheme or bundled_scheme()
    return Debate(name, "tests", "IA na escola", language, scheme, tuple(utterances), gold)


def store(workspace, debate):
    return workspace.debate(add_debate(workspace.project, debate))


def store_run(workspace, name, *debates_with_answers):
    """Each argument is (stored debate, {utterance: {label: [quote, ...] or a Status}})."""
    targets = {debate.id: None for debate, _ in debates_with_answers}
    run = add_run(workspace.project, Run(name, IMPORTED, name, state=RunState.DONE), targets)
    for debate, answers in debates_with_answers:
        predictions = {
            number: {
                label: _prediction(debate.utterance(number), own.get(label, []))
                for label in debate.scheme.names
            }
            for number, own in answers.items()
        }
        save_predictions(workspace.project, run.id, debate.id, predictions)
    return run


def _prediction(utterance, answer):
    if isinstance(answer, Status):
        return Prediction(answer, revision=utterance.revision)
    return Prediction(Status.OK, place_quotes(utterance.text, answer), revision=utterance.revision)
