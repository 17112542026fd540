"""Every stored opinion and note, whether or not a run has its pair at present."""

from collections.abc import Iterator

from app.tables import TEXT, WHOLE, Row, Selection
from app.verdicts import marked
from argumentation.verdicts import Mark, Opinion

COLUMNS = {
    "debate": TEXT,
    "utterance": WHOLE,
    **dict.fromkeys(("label", "gold_text", "quote", "verdict", "author", "created"), TEXT),
    **dict.fromkeys(("standing", "note", "tags"), TEXT),
    "starred": WHOLE,
    "corpus": TEXT,
}


def rows(selection: Selection) -> Iterator[Row]:
    for debate, subject, mark in marked(selection.workspace):
        place = (debate.name, subject.utterance, subject.label, subject.gold, subject.quote)
        remarks = (mark.note, ", ".join(mark.tags), int(mark.starred), debate.corpus)
        opinions = [_opinion(own, mark) for own in (mark.opinion, *mark.others) if own]
        for opinion in opinions or [(None,) * 4]:
            yield *place, *opinion, *remarks


def _opinion(own: Opinion, mark: Mark) -> Row:
    if own is mark.opinion:
        standing = "counts"
    elif own.verdict == mark.verdict:
        standing = "agrees"
    else:
        standing = "disagrees" if own in mark.dissent else "set-aside"
    return own.verdict.value, own.author, own.created, standing
