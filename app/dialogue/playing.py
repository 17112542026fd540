"""Starts a game on a debate, and keeps what was said."""

import json

import resources
from app.workspace import Workspace
from argumentation.debate import Debate
from argumentation.dialogue.play import Play
from argumentation.dialogue.record import Dialogue, Origin, Settings
from argumentation.dialogue.tree import Tree
from argumentation.dialogue.wording import Templates
from storage.db.dialogues import save_dialogue

_FALLBACK = "en"


def templates_for(language: str) -> Templates:
    known = {path.stem for path in resources.path("dialogue").glob("*.json")}
    code = language[:2].lower()
    name = code if code in known else _FALLBACK
    templates: Templates = json.loads(resources.text("dialogue", f"{name}.json"))
    return templates


def start_play(debate: Debate, tree: Tree, settings: Settings) -> Play:
    return Play(tree, templates_for(debate.language), settings)


def dialogue_of(play: Play, debate_id: int, dialogue_id: int = 0) -> Dialogue:
    origin = Origin.PLAYED if play.settings.user else Origin.AGENT
    return Dialogue(debate_id, origin, tuple(play.lines), play.settings, id=dialogue_id)


def store_play(workspace: Workspace, play: Play, debate_id: int, dialogue_id: int = 0) -> int:
    """Returns the stored dialogue's id. Give it back next time, to store the same one anew."""
    return save_dialogue(workspace.project, dialogue_of(play, debate_id, dialogue_id)).id
