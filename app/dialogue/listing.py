"""Lists a debate's components with their standing in the tree."""

from dataclasses import dataclass
from enum import Enum

from argumentation.debate import ATTACK, SUPPORT, Debate, Level, Span
from argumentation.dialogue.tree import Framing, Omission, Tree
from argumentation.relations import components, relations_at
from base.i18n import later, tr


class Showing(Enum):
    CONCLUSIONS = later("Claims")
    ALL = later("All components")
    IN_TREE = later("In the tree")
    LEFT_OUT = later("Left out")


@dataclass(frozen=True, slots=True)
class Row:
    span: Span
    omission: Omission | None = None


def rows_of(debate: Debate, framing: Framing, tree: Tree | None, showing: Showing) -> list[Row]:
    """Under LEFT_OUT there is a row for each link that was left out, too."""
    spans = {span.key: span for span in components(debate)}
    omissions, nodes = (tree.omissions, tree.nodes) if tree else ((), {})
    if showing is Showing.LEFT_OUT:
        return [Row(spans[omission.span], omission) for omission in omissions]
    if showing is Showing.IN_TREE:
        spans = {key: span for key, span in spans.items() if key in nodes}
    elif showing is Showing.CONCLUSIONS:
        claims = _claims(debate) | set(framing.stances)
        spans = {key: span for key, span in spans.items() if key in claims}
    outside = {o.span: o for o in omissions if o.span not in nodes and not o.relation}
    return [Row(span, outside.get(key)) for key, span in spans.items()]


def standing(row: Row, tree: Tree | None) -> str:
    if omission := row.omission:
        return tr("Left out. {reason}", reason=tr(omission.reason.value))
    if tree is None:
        return tr("Waits for a major claim.")
    node = tree.nodes[row.span.key]
    if node.parent is None:
        return tr("It is the major claim.")
    text = tree.nodes[node.parent].text[:200]
    return tr("Attacks: {text}", text=text) if node.attacks else tr("Supports: {text}", text=text)


def _claims(debate: Debate) -> set[str]:
    """What is labelled a claim, and whatever else is argued about but bears on nothing."""
    links = [r for r in relations_at(debate, Level.MICRO) if r.type in (SUPPORT, ATTACK)]
    conclusions = {r.target for r in links} - {key for r in links for key in r.sources}
    return conclusions | {span.key for span in debate.gold.spans if "claim" in span.label}
