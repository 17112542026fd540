"""Each quote of each run, and where it was placed."""

from collections.abc import Iterator

from app.tables import TEXT, WHOLE, Row, Selection

COLUMNS = {
    "run": TEXT,
    "debate": TEXT,
    "utterance": WHOLE,
    "label": TEXT,
    "quote": TEXT,
    "placement": TEXT,
    "start": WHOLE,
    "end": WHOLE,
    "corpus": TEXT,
}


def rows(selection: Selection) -> Iterator[Row]:
    for run in selection.runs():
        for debate in selection.debates(run):
            answers = selection.workspace.predictions(run, debate.id, selection.rule.as_imported)
            for number in sorted(answers):
                for label, prediction in answers[number].items():
                    place = (run.name, debate.name, number, label)
                    for q in prediction.quotes:
                        yield *place, q.text, q.placement.value, q.start, q.end, debate.corpus
