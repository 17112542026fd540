"""A debate's major claim and sides, and its components with their standing in the tree."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial

from app.shell.undo import Step, first_step
from app.workspace import Workspace
from argumentation.debate import ATTACK, SUPPORT, Debate, Level, Span
from argumentation.dialogue.tree import Framing, Omission, Tree
from argumentation.relations import components, relations_at
from base.i18n import later, tr
from storage.db.dialogues import load_framing, save_framing


class Showing(Enum):
    CONCLUSIONS = later("Claims")
    ALL = later("All components")
    IN_TREE = later("In the tree")
    LEFT_OUT = later("Left out")


@dataclass(frozen=True, slots=True)
class ListedComponent:
    span: Span
    omission: Omission | None = None


def framing_of(workspace: Workspace, debate_id: int) -> Framing:
    return load_framing(workspace.project, debate_id)


def change_framing(
    workspace: Workspace, debate_id: int, text: str, change: Callable[[Framing], Framing]
) -> Step | None:
    """Store a change to the framing as it is now, and return the step that takes it back."""
    before = framing_of(workspace, debate_id)
    after, save = change(before), partial(save_framing, workspace.project, debate_id)
    return None if after == before else first_step(text, lambda: save(after), lambda: save(before))


def with_stance(framing: Framing, keys: Collection[str], stance: str | None) -> Framing:
    """Mark these components for or against the major claim, or take their marks off."""
    others = {key: side for key, side in framing.stances.items() if key not in keys}
    return replace(framing, stances=others | (dict.fromkeys(keys, stance) if stance else {}))


def rows_of(
    debate: Debate, framing: Framing, tree: Tree | None, showing: Showing
) -> list[ListedComponent]:
    """Return a row for each component; under LEFT_OUT, also for each link that was left out."""
    spans = {span.key: span for span in components(debate)}
    omissions, nodes = (tree.omissions, tree.nodes) if tree else ((), {})
    if showing is Showing.LEFT_OUT:
        return [ListedComponent(spans[omission.span], omission) for omission in omissions]
    if showing is Showing.IN_TREE:
        spans = {key: span for key, span in spans.items() if key in nodes}
    elif showing is Showing.CONCLUSIONS:
        claims = _claims(debate) | set(framing.stances)
        spans = {key: span for key, span in spans.items() if key in claims}
    outside = {o.span: o for o in omissions if o.span not in nodes and not o.relation}
    return [ListedComponent(span, outside.get(key)) for key, span in spans.items()]


def standing(row: ListedComponent, tree: Tree | None) -> str:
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
    """Return what is labelled a claim, and whatever else is argued about but bears on nothing."""
    links = [r for r in relations_at(debate, Level.MICRO) if r.type in (SUPPORT, ATTACK)]
    conclusions = {r.target for r in links} - {key for r in links for key in r.sources}
    return conclusions | {span.key for span in debate.gold.spans if "claim" in span.label}
