"""Edits of relations. Drawing what an open link asks for settles its audit entry."""

from dataclasses import replace

from argumentation.debate import Debate, Finding, Level, Relation
from argumentation.editing.adjudication import DISAGREEMENT
from argumentation.editing.spans import delete_spans, next_key, with_gold, without_findings
from argumentation.relations import find_relation
from base.errors import TribunaError
from base.i18n import tr


def new_relation(debate: Debate, level: Level, kind: str, source: str, target: str) -> Relation:
    return Relation(next_key(debate), level, kind, (source,), target)


def add_relation(debate: Debate, draft: Relation, settles: Finding | None = None) -> Debate:
    """Add a relation under a fresh key, since its draft may come from an earlier revision."""
    return put_relation(debate, replace(draft, key=next_key(debate)), settles)


def put_relation(debate: Debate, relation: Relation, settles: Finding | None = None) -> Debate:
    """Add a relation, or change the one that has its key."""
    old = find_relation(debate, relation.key)
    if old == relation:
        return debate
    if old and old.type != relation.type:
        relation = replace(relation, subtype="")
    _check(debate, relation)
    others = [other for other in debate.gold.relations if other is not old]
    if any(_same(other, relation) for other in others):
        if settles is None:
            raise TribunaError(tr("The gold already has that relation."))
        return without_findings(debate, [settles])
    settled = [settles] if settles else _answered(debate, relation)[:1]
    # What the audit said about the relation as it was no longer holds.
    settled += [finding for finding in debate.gold.findings if finding.span == relation.key]
    return without_findings(with_gold(debate, relations=(*others, relation)), settled)


def link_premise(debate: Debate, key: str, premise: str) -> Debate:
    """Make a span one more of a relation's linked premises, in place of its own like relation."""
    relation = _relation(debate, key)
    if premise in relation.sources:
        raise TribunaError(tr("That component is already a premise of this link."))
    alone = replace(relation, sources=(premise,))
    merged = {other.key for other in debate.gold.relations if _same(other, alone)} - {key}
    # Whatever undercut the merged relation now undercuts the joint one.
    kept = tuple(
        replace(other, target=key)
        if other.level is Level.MICRO and other.target in merged
        else other
        for other in debate.gold.relations
        if other.key not in merged
    )
    sources = (*relation.sources, premise)
    return put_relation(with_gold(debate, relations=kept), replace(relation, sources=sources))


def delete_relation(debate: Debate, key: str) -> Debate:
    """Delete a relation and its undercutters."""
    return delete_spans(debate, [_relation(debate, key).key])


def open_links(debate: Debate) -> list[Finding]:
    return [
        finding for finding in debate.gold.findings if finding.link and finding.kind != DISAGREEMENT
    ]


def _relation(debate: Debate, key: str) -> Relation:
    relation = find_relation(debate, key)
    if relation is None:
        raise TribunaError(tr("That relation is no longer in the gold."))
    return relation


def _same(first: Relation, second: Relation) -> bool:
    def content(r: Relation) -> tuple[object, ...]:
        return r.level, r.type, r.target, set(r.sources)

    return content(first) == content(second)


def _check(debate: Debate, relation: Relation) -> None:
    if not (relation.sources and relation.target and relation.type):
        raise TribunaError(tr("A relation needs a source, a type and a target."))
    if relation.target in relation.sources:
        raise TribunaError(tr("A relation cannot end where it starts."))
    if relation.level is Level.MACRO:
        sources, aimable = {str(turn.number) for turn in debate.utterances}, {}
    else:
        sources = {span.key for span in debate.gold.spans}
        aimable = {r.key: r for r in debate.gold.relations if r.level is Level.MICRO}
    if not sources.issuperset(relation.sources) or relation.target not in {*sources, *aimable}:
        raise TribunaError(tr("One end of that relation is no longer in the debate."))
    passed, target = {relation.key}, relation.target
    while target in aimable:
        if target in passed:
            raise TribunaError(
                tr("A relation cannot be aimed at itself or at its own undercutter.")
            )
        passed.add(target)
        target = aimable[target].target


def _answered(debate: Debate, relation: Relation) -> list[Finding]:
    return [
        finding
        for finding in debate.gold.findings
        if (link := finding.link)
        and finding.kind != DISAGREEMENT
        and link.level is relation.level
        and link.type in ("", relation.type)
        and relation.target in link.target_candidates
        and not set(relation.sources).isdisjoint(link.source_candidates)
    ]
