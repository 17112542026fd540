"""The dialogue that is being played, and its stored copy."""

from collections.abc import Sequence

from app.dialogue.playing import start_play, store_play
from app.workspace import Workspace
from argumentation.debate import Debate
from argumentation.dialogue.record import Line, Settings
from argumentation.dialogue.tree import Tree
from storage.db.debates import debate_revision


class Sitting:
    def __init__(self, debate: Debate, tree: Tree, settings: Settings) -> None:
        self.debate = debate
        self.play = start_play(debate, tree, settings)
        self.stored_id = 0
        self._saved = list(self.play.lines)

    def take_up(self, lines: Sequence[Line], stored_id: int) -> bool:
        """Go on from an earlier dialogue. Returns whether this tree allows all of its moves.

        If it does not, this becomes a new dialogue, and the stored one stays as it was.
        """
        whole = self.play.replay(lines)
        if whole:
            self.stored_id, self._saved = stored_id, list(lines)
        else:
            self._saved = list(self.play.lines)
        return whole

    def save(self, workspace: Workspace) -> None:
        """An opening alone is not worth keeping."""
        play, project = self.play, workspace.project
        if play.lines == self._saved or len(play.lines) == play.opening or project.read_only:
            return
        if debate_revision(project, self.debate.id) is None:
            return
        self.stored_id = store_play(workspace, play, self.debate.id, self.stored_id)
        self._saved = list(play.lines)

    def forget(self, stored_id: int) -> None:
        """The user has deleted a stored dialogue, which must not come back by itself."""
        if stored_id == self.stored_id:
            self.stored_id, self._saved = 0, list(self.play.lines)
