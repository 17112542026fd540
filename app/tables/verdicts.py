"""Every stored opinion and note, whether or not a run has its pair at present."""

from collections.abc import Iterator

from app.tables import TEXT, WHOLE, Row, Selection
from app.verdicts.marks import is_outdated, marked
from argumentation.verdicts import Mark, Opinion

COLUMNS = {
    "debate": TEXT,
    "utterance": WHOLE,
    **dict.fromkeys(("label", "gold_text", "quote", "verdict", "author", "created"), TEXT),
    "blind": WHOLE,
    **dict.fromkeys(("standing", "note", "tags"), TEXT),
    **dict.fromkeys(("starred", "outdated"), WHOLE),
    "corpus": TEXT,
}


def rows(selection: Selection) -> Iterator[Row]:
    workspace = selection.workspace
    for info, subject, mark in selection.progress.track(marked(workspace)):
        debate = workspace.debate(info.id, as_imported=selection.rule.as_imported)
        place = (debate.name, subject.utterance, subject.label, subject.gold, subject.quote)
        flags = (int(mark.starred), int(is_outdated(debate, subject)))
        remarks = (mark.note, ", ".join(mark.tags), *flags, debate.corpus)
        opinions = [_opinion(own, mark) for own in (mark.opinion, *mark.others) if own]
        for opinion in opinions or [(None,) * 5]:
            yield *place, *opinion, *remarks


def _opinion(own: Opinion, mark: Mark) -> Row:
    if own is mark.opinion:
        standing = "counts"
    elif own.verdict == mark.verdict:
        standing = "agrees"
    else:
        standing = "disagrees" if own in mark.dissent else "set-aside"
    return own.verdict.value, own.author, own.created, int(own.blind), standing
