"""Stores what was read from a file as one annotator's gold for a debate of the project."""

from dataclasses import replace
from pathlib import Path

from app.importing.matching import Catalogue
from app.shell import preferences
from app.workspace import Workspace
from argumentation.debate import Debate
from argumentation.editing.text import with_texts_of
from base.errors import TribunaError
from base.i18n import tr
from storage.db.revisions import save_edit
from storage.formats.labels import extended
from storage.formats.text import fault, shortened


def layer_name(name: str) -> str:
    name = " ".join(name.split())
    if not name:
        raise TribunaError(tr("A layer needs a name."))
    if "|" in name or "@" in name:
        raise TribunaError(tr("A layer's name cannot hold | or @, which signatures use."))
    return name


def find_annotated(workspace: Workspace, catalogue: Catalogue, path: Path, read: Debate) -> int:
    """The debate with the file's text: the one of its name, or else the only one."""
    if not read.gold.annotated:
        raise fault(path, tr("The file holds no gold, so it cannot be an annotator's layer."))
    namesakes = catalogue.namesakes(read.name)
    found = [own for own in namesakes if catalogue.has_text(own, read)]
    found = found or [info.id for info in catalogue.with_text(read)]
    if (own := catalogue.named(read.corpus, read.name)) and own in found:
        return own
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
    texts = [{turn.number: turn.text.split() for turn in own.utterances} for own in (stored, read)]
    number = min(n for n in {*texts[0], *texts[1]} if texts[0].get(n) != texts[1].get(n))
    return tr(
        "Its text differs from that of {debate} in the project, first in utterance {n} "
        "(“{text}”). Both annotators must work on the same utterances.",
        debate=stored.name,
        n=number,
        text=shortened(" ".join(texts[1].get(number) or texts[0].get(number, []))),
    )


def store_layer(workspace: Workspace, stored: Debate, path: Path, read: Debate) -> None:
    """`stored` is the debate with the layer to fill. Spans follow any corrections of its text."""
    gold = replace(with_texts_of(read, stored).gold, layer=stored.gold.layer)
    scheme = extended(stored.scheme, (span.label for span in gold.spans))
    description = tr("Import {file} into the layer “{name}”", file=path.name, name=gold.layer)
    edited = replace(stored, gold=gold, scheme=scheme)
    save_edit(workspace.project, [edited], description, preferences.author())
