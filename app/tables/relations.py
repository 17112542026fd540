"""The reference layer's relations, a row per source. Linked premises share a `relation`.

A micro end is a `span` of the gold table, or the `relation` that an undercutter attacks.
A macro end is an utterance's number.
"""

from collections.abc import Iterator

from app.tables import TEXT, WHOLE, Row, Selection
from argumentation.debate import Debate, Level
from argumentation.relations import relations_at

COLUMNS = {
    **dict.fromkeys(("debate", "level", "type", "source", "target", "subtype", "relation"), TEXT),
    "source_utterance": WHOLE,
    "source_text": TEXT,
    "target_utterance": WHOLE,
    "target_text": TEXT,
    "corpus": TEXT,
}


def rows(selection: Selection) -> Iterator[Row]:
    for debate in selection.debates():
        for level in Level:
            for own in relations_at(debate, level):
                target = _end(debate, level, own.target)
                for source in own.sources:
                    yield (
                        *(debate.name, level.value, own.type, source, own.target, own.subtype),
                        *(own.key, *_end(debate, level, source), *target, debate.corpus),
                    )


def _end(debate: Debate, level: Level, key: str) -> tuple[int | None, str]:
    if level is Level.MACRO:
        return int(key), ""
    span = debate.gold.span(key)
    return (span.utterance, debate.wording_of(span)) if span else (None, "")
