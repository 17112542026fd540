"""What each stored version of a debate changed."""

from dataclasses import replace
from itertools import islice

from app.workspace import Workspace
from argumentation.debate import Debate, layer_title
from argumentation.editing.changes import gold_changes, text_changes
from base.i18n import tr
from storage.db.debates import load_debate
from storage.db.layers import list_layers
from storage.db.revisions import Revision, history

__all__ = ["Revision", "describe_version", "version_of", "versions"]

_MOST_CHANGES = 500


def versions(workspace: Workspace, debate_id: int) -> list[Revision]:
    """Return the debate's versions, the newest first."""
    return history(workspace.project, debate_id)[::-1]


def version_of(workspace: Workspace, debate: Debate, number: int) -> Debate:
    """Return the text and the layer's gold as they were, to be stored as a new revision."""
    then = load_debate(workspace.project, debate.id, debate.gold.layer, number)
    return replace(then, revision=debate.revision)


def describe_version(workspace: Workspace, debate_id: int, number: int) -> str:
    """Return in words what a version changed."""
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
            in_layer = list(gold_changes(old, new))
            changes += (
                [tr("Layer “{name}”", name=layer_title(layer.name)), *in_layer]
                if in_layer and layers[1:]
                else in_layer
            )
    shown = "\n\n".join(islice(changes, _MOST_CHANGES)) + "\n\n…" * (len(changes) > _MOST_CHANGES)
    return shown or tr("The text, the spans and the relations stayed as they were.")
