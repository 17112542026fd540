"""The reference layer's spans. A discontinuous span is one row, with its pieces in `ranges`."""

from collections.abc import Iterator

from app.tables import TEXT, WHOLE, Row, Selection
from argumentation.debate import Debate, Span

COLUMNS = {
    "debate": TEXT,
    "utterance": WHOLE,
    "label": TEXT,
    "subtype": TEXT,
    "start": WHOLE,
    "end": WHOLE,
    "text": TEXT,
    "span": TEXT,
    "name": TEXT,
    "ranges": TEXT,
    "wording": TEXT,
    "corpus": TEXT,
}


def rows(selection: Selection) -> Iterator[Row]:
    for debate in selection.debates():
        placed = [span for turn in debate.utterances for span in debate.gold.spans_in(turn.number)]
        unplaced = [span for span in debate.gold.spans if span.utterance is None]
        for span in placed + unplaced:
            yield _row(debate, span)


def _row(debate: Debate, span: Span) -> Row:
    edges = (span.start, span.end) if span.ranges else (None, None)
    ranges = " ".join(f"[{start},{end})" for start, end in span.ranges)
    return (
        *(debate.name, span.utterance, span.label, span.subtype, *edges, debate.text_of(span)),
        *(span.key, span.name, ranges, span.wording, debate.corpus),
    )
