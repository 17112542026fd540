"""Says in words what differs between two versions of a debate."""

from collections.abc import Iterator

from argumentation.debate import Debate, Span
from base.i18n import tr, tr_count


def text_changes(old: Debate, new: Debate) -> Iterator[str]:
    for was, now in zip(old.utterances, new.utterances, strict=True):
        if was.speaker != now.speaker:
            yield _change(tr("Utterance {n}, speaker", n=now.number), was.speaker, now.speaker)
        if was.text != now.text:
            yield _change(tr("Utterance {n}, text", n=now.number), was.text, now.text)


def gold_changes(old: Debate, new: Debate) -> Iterator[str]:
    spans = {span.key: span for span in (*old.gold.spans, *new.gold.spans)}
    for span in sorted(spans.values(), key=lambda span: (span.utterance or 0, span.ranges)):
        was, now = _shown(old, old.gold.span(span.key)), _shown(new, new.gold.span(span.key))
        if was != now:
            placed = span.utterance is not None
            yield _change(tr("Utterance {n}", n=span.utterance) if placed else tr("Span"), was, now)
    for number in sorted(new.gold.annotated - old.gold.annotated):
        yield tr("Utterance {n} counts as annotated.", n=number)
    for number in sorted(old.gold.annotated - new.gold.annotated):
        yield tr("Utterance {n} counts as not annotated.", n=number)
    if differing := {
        relation.key for relation in set(old.gold.relations) ^ set(new.gold.relations)
    }:
        yield tr_count(
            "{n} relation was added, changed or deleted.",
            "{n} relations were added, changed or deleted.",
            len(differing),
        )


def _shown(debate: Debate, span: Span | None) -> str:
    if span is None:
        return ""
    subtype = f" ({span.subtype})" if span.subtype else ""
    wording = f" [{span.wording}]" if span.wording and span.ranges else ""
    return f"{debate.scheme.label(span.label).title()}{subtype}: {debate.text_of(span)}{wording}"


def _change(place: str, was: str, now: str) -> str:
    lines = [f"{sign} {text}" for sign, text in (("−", was), ("+", now)) if text]
    return "\n".join([place, *lines])


def details_change(old: Debate, new: Debate) -> str:
    """Return the details' earlier values in words, since the history keeps them nowhere else."""
    changes = [
        text
        for was, now, text in (
            (old.name, new.name, tr("Rename {old} to {new}", old=old.name, new=new.name)),
            (old.topic, new.topic, tr("Change the topic from “{old}”", old=old.topic)),
            (old.language, new.language, tr("Change the language from {old}", old=old.language)),
            (old.utterances, new.utterances, tr("Rename speakers")),
        )
        if was != now
    ]
    return " · ".join(changes)
