"""What each stored version of a debate changed."""

from dataclasses import replace
from itertools import islice

from app.workspace import Workspace
from argumentation.debate import Debate
from argumentation.editing.changes import gold_changes, text_changes
from base.i18n import tr
from storage.db.debates import load_debate
from storage.db.layers import list_layers

_MOST_CHANGES = 500


def version_of(workspace: Workspace, debate: Debate, number: int) -> Debate:
    """The text and the gold of `debate`'s layer as they were, to be stored as a new revision."""
    then = load_debate(workspace.project, debate.id, debate.gold.layer, number)
    return replace(then, revision=debate.revision)


def describe_version(workspace: Workspace, debate_id: int, number: int) -> str:
    if number == 0:
        return tr("The debate as it was imported.")
    project, changes = workspace.project, []
    with project.read():
        layers = list_layers(project)
        for at, layer in enumerate(layers):
            old, new = (
                load_debate(project, debate_id, layer.name, n) for n in (number - 1, number)
            )
            changes += [] if at else list(text_changes(old, new))
            own = list(gold_changes(old, new))
            changes += [tr("Layer “{name}”", name=layer.name), *own] if own and layers[1:] else own
    shown = "\n\n".join(islice(changes, _MOST_CHANGES)) + "\n\n…" * (len(changes) > _MOST_CHANGES)
    return shown or tr("The text, the spans and the relations stayed as they were.")
