"""Sends a colleague the debates with no gold, and merges their layer back."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from app.gold.layers import check_importable, open_layer
from app.importing.layers import store_layer
from app.shell import preferences
from app.verdicts.merging import copy_of
from app.workspace import SealedError, Workspace
from argumentation.debate import Debate, DebateInfo, Gold, layer_title
from argumentation.editing.text import with_texts_of
from base.errors import TribunaError
from base.i18n import later, tr, tr_count
from base.progress import Progress
from storage.db import layers
from storage.db.debates import load_debate, wordings
from storage.db.project import SUFFIX, Project
from storage.db.revisions import add_debate
from storage.exports.atomic import replacing
from storage.formats.text import fault

__all__ = ["SUFFIX", "Merged", "Returned", "merge_layer", "read_returned", "send_debates"]

_UNKNOWN = later("These were left out, since no debate of this project has their text:")
_AMBIGUOUS = later("These were left out, since several debates of this project have their text:")
_SEALED = later("These were left out, since they are sealed here. Merge again once they are open:")
_CORRECTED = later(
    "Your colleague changed the text or the turns of these. Their spans were carried onto your "
    "text, and their changes were not taken:"
)
_REPLACED = later("These replaced the layer's earlier gold, which stays in the history:")


def send_debates(
    workspace: Workspace, debates: Sequence[DebateInfo], path: Path, name: str, progress: Progress
) -> str:
    """Write a project with these debates and one empty layer, and return what to tell the user.

    It is built anew, so that no gold, run or history can be left in the file.
    """
    name = check_importable(workspace, name)
    if not debates:
        raise TribunaError(tr("The project has no debate to export."))
    with replacing(path) as draft, Project(draft, create=True) as copy, copy.write():
        layers.create_reference(copy, name)
        for info in progress.track(debates):
            debate = workspace.debate(info.id)
            turns = tuple(replace(turn, revision=0) for turn in debate.utterances)
            add_debate(copy, replace(debate, utterances=turns, gold=Gold()), preferences.author())
    return tr_count(
        "Saved {n} debate for {name}, with no gold, in {path}.",
        "Saved {n} debates for {name}, with no gold, in {path}.",
        len(debates),
        name=name,
        path=path,
    )


@dataclass(frozen=True)
class Returned:
    """The annotated debates of a colleague's project."""

    path: Path
    layers: dict[str, list[Debate]]
    """By the name of each layer that has any, the reference first."""
    first_versions: dict[int, Debate]
    """Each debate as it came into their project, by its id there."""


@dataclass
class Merged:
    run_id: int
    """Of the run that stands for the layer."""
    debate_ids: list[int] = field(default_factory=list)
    summary: str = ""
    warnings: list[str] = field(default_factory=list)


def read_returned(workspace: Workspace, path: Path, progress: Progress) -> Returned:
    found: dict[str, list[Debate]] = {}
    first_versions = {}
    with copy_of(path, workspace.project.path) as theirs:
        known = sorted(layers.list_layers(theirs.project), key=lambda layer: not layer.is_reference)
        for info in progress.track(theirs.open_debates()):
            first_versions[info.id] = load_debate(theirs.project, info.id, revision=0)
            for layer in known:
                if (debate := theirs.debate(info.id, layer.name)).gold.annotated:
                    found.setdefault(layer.name, []).append(debate)
    if not found:
        raise fault(path, tr("The file holds no gold, so it cannot be an annotator's layer."))
    return Returned(
        path, {one.name: found[one.name] for one in known if one.name in found}, first_versions
    )


def merge_layer(
    workspace: Workspace, returned: Returned, theirs: str, name: str, progress: Progress
) -> Merged:
    """Store one layer of a colleague's project as the layer `name` here, all of it or none."""
    if theirs not in returned.layers:
        cause = tr("The project has no gold layer named “{name}”.", name=theirs)
        raise fault(returned.path, cause)
    utterances = 0
    notes: dict[str, list[str]] = {}
    with workspace.project.write():
        name = check_importable(workspace, name)
        merged = Merged(open_layer(workspace, name).id)
        for debate in progress.track(returned.layers[theirs]):
            sent = returned.first_versions[debate.id]
            found = [key for key in _sources(workspace, sent) if key not in merged.debate_ids]
            remarks = [_AMBIGUOUS if found else _UNKNOWN]
            if len(found) == 1:
                remarks = _merge_one(workspace, found[0], name, returned.path, debate, sent)
                if _SEALED not in remarks:
                    merged.debate_ids += found
                    utterances += len(debate.gold.annotated)
            for remark in remarks:
                notes.setdefault(remark, []).append(debate.name)
        merged.warnings = [f"{tr(remark)} {', '.join(names)}." for remark, names in notes.items()]
        if not merged.debate_ids:
            raise fault(returned.path, " ".join(merged.warnings))
    merged.summary = tr(
        "Merged the layer “{name}”. Debates: {debates}; annotated utterances: {utterances}.",
        name=layer_title(name),
        debates=len(merged.debate_ids),
        utterances=utterances,
    )
    return merged


def _sources(workspace: Workspace, sent: Debate) -> list[int]:
    """Return the debates that have had these turns at some time, by name if that tells."""
    known, turns = workspace.all_debates(), _turns(sent)
    namesakes = [info for info in known if info.name == sent.name]
    for infos in ([i for i in namesakes if i.corpus == sent.corpus], namesakes, known):
        if found := [i.id for i in infos if wordings(workspace.project, i.id).issuperset(turns)]:
            return found
    return []


def _merge_one(
    workspace: Workspace, debate_id: int, layer: str, path: Path, theirs: Debate, sent: Debate
) -> list[str]:
    try:
        stored = workspace.debate(debate_id, layer)
    except SealedError:
        return [_SEALED]
    remarks = []
    if not wordings(workspace.project, debate_id).issuperset(_turns(theirs)):
        # By way of the turns that both had: each side numbers those that it has mended since.
        theirs, remarks = with_texts_of(theirs, sent), [_CORRECTED]
    theirs = with_texts_of(theirs, stored)
    old, new = stored.gold, theirs.gold
    if (set(old.spans), set(old.relations), old.annotated) != (
        set(new.spans),
        set(new.relations),
        new.annotated,
    ):
        store_layer(workspace, stored, path, theirs)
        remarks += [_REPLACED] * bool(old.annotated)
    return remarks


def _turns(debate: Debate) -> list[tuple[int, str]]:
    return [(turn.number, turn.text) for turn in debate.utterances]
