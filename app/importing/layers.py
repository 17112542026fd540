"""Stores what was read from a file as one annotator's gold for a debate of the project."""

from dataclasses import replace
from pathlib import Path

from app.importing.matching import KnownDebates
from app.shell import preferences
from app.workspace import Workspace
from argumentation.debate import Debate
from argumentation.editing.text import with_texts_of
from base.i18n import tr
from storage.db.revisions import save_edit
from storage.formats.labels import extended
from storage.formats.text import fault, shortened


def find_annotated(workspace: Workspace, known: KnownDebates, path: Path, read: Debate) -> int:
    """Return the debate with the file's text: the one of its name, or else the only one."""
    if not read.gold.annotated:
        raise fault(path, tr("The file holds no gold, so it cannot be an annotator's layer."))
    namesakes = known.namesakes(read.name)
    found = [namesake for namesake in namesakes if known.has_text(namesake, read)]
    found = found or [info.id for info in known.with_text(read)]
    if (named := known.named(read.corpus, read.name)) and named in found:
        return named
    if len(found) == 1:
        return found[0]
    if found:
        cause = tr("Several debates of the project have this text. Name the file after one.")
    elif namesakes:
        cause = _difference(workspace.debate(namesakes[0]), read)
    else:
        cause = tr("No debate of the project has this text. Import the debate itself first.")
    raise fault(path, cause)


def _difference(stored: Debate, read: Debate) -> str:
    texts = [{turn.number: turn.text.split() for turn in one.utterances} for one in (stored, read)]
    number = min(n for n in {*texts[0], *texts[1]} if texts[0].get(n) != texts[1].get(n))
    return tr(
        "Its text differs from that of {debate} in the project, first in utterance {n} "
        "(“{text}”). Both annotators must work on the same utterances.",
        debate=stored.name,
        n=number,
        text=shortened(" ".join(texts[1].get(number) or texts[0].get(number, []))),
    )


def store_layer(workspace: Workspace, stored: Debate, path: Path, read: Debate) -> None:
    """Fill the layer that `stored` has. Spans follow any corrections of its text."""
    gold = replace(with_texts_of(read, stored).gold, layer=stored.gold.layer)
    scheme = extended(stored.scheme, (span.label for span in gold.spans))
    description = tr("Import {file} into the layer “{name}”", file=path.name, name=gold.layer)
    edited = replace(stored, gold=gold, scheme=scheme)
    save_edit(workspace.project, [edited], description, preferences.author())
