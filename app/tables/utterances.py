"""The transcripts."""

from collections.abc import Iterator

from app.tables import TEXT, WHOLE, Row, Selection

COLUMNS = {"debate": TEXT, "utterance": WHOLE, "speaker": TEXT, "text": TEXT, "corpus": TEXT}


def rows(selection: Selection) -> Iterator[Row]:
    for debate in selection.debates():
        for turn in debate.utterances:
            yield debate.name, turn.number, turn.speaker, turn.text, debate.corpus
