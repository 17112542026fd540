"""A game with its words: stepped by agents or the user, rewound, and replayed."""

from collections.abc import Sequence

from argumentation.dialogue.game import Game, Move
from argumentation.dialogue.record import Line, Settings
from argumentation.dialogue.strategy import choose_move
from argumentation.dialogue.tree import Tree
from argumentation.dialogue.wording import Templates, Voice, switches_topic


class Play:
    def __init__(self, tree: Tree, templates: Templates, settings: Settings) -> None:
        self.tree, self.settings = tree, settings
        self._voice = Voice(templates, settings.seed)
        self.game = Game(tree, settings.counter_claim)
        claim = self.game.moves[0]
        self.lines = [Line(claim.speaker, self._voice.say(self.game, claim), claim, tree.root.text)]
        if settings.user is not claim.speaker:
            self._chain()
        self.opening = len(self.lines)
        """How many moves the first turn has. Rewinding stops there."""

    @property
    def at_limit(self) -> bool:
        return 0 < self.settings.limit <= len(self.lines)

    @property
    def over(self) -> bool:
        return self.at_limit or not self.game.relevant

    @property
    def users_turn(self) -> bool:
        return not self.over and self.game.to_move is self.settings.user

    def words_for(self, move: Move) -> str:
        return self._voice.say(self.game, move, chained=self.lines[-1].implied)

    def make(self, move: Move, implied: bool = False) -> None:
        text = "" if implied else self.words_for(move)
        switch = switches_topic(self.game, move)
        self.game.play(move)
        component = self.tree.nodes[move.key].text
        self.lines.append(Line(move.speaker, text, move, component, switch, implied))

    def step(self) -> None:
        """An agent's move, for whoever is to move."""
        if not self.over:
            self.make(choose_move(self.game, self.settings.seed))
            self._chain()

    def finish(self) -> None:
        while not self.over:
            self.step()

    def back(self) -> None:
        """Take back the last move; against an agent, everything since the user's last choice."""
        own = [
            at
            for at, line in enumerate(self.lines)
            if self.settings.user in (None, line.speaker) and not line.implied
        ]
        self.rewind(own[-1] if own else 0)

    def rewind(self, length: int) -> None:
        """Keep at most the first `length` moves. A chained turn stays or goes as a whole."""
        while length > 0 and any(line.implied for line in self.lines[length - 1 : length + 1]):
            length -= 1
        del self.lines[max(length, self.opening) :]
        self.game = Game(self.tree, self.settings.counter_claim)
        for line in self.lines[1:]:
            assert line.move
            self.game.play(line.move)

    def replay(self, lines: Sequence[Line]) -> bool:
        """Make an earlier dialogue's moves, as far as this tree allows. Whether it allows all."""
        moves = [line.move for line in lines]
        if moves[: self.opening] != self.game.moves:
            return False
        for line in lines[self.opening :]:
            if self.over or line.move is None or not self.game.is_legal(line.move):
                self.rewind(len(self.lines))
                return False
            self.make(line.move, line.implied)
        return True

    def _chain(self) -> None:
        """Give reasons before they are asked for. To the rules, the `why` is asked and answered."""
        for _ in range(self.settings.chain - 1):
            last, limit = self.game.moves[-1], self.settings.limit
            has_reason = last.kind.states and self.tree.children(last.key, attacks=False)
            # Running on past an objection could end the game before it is ever heard.
            is_contested = self.game.arguments_against(len(self.lines) - 1)
            if not has_reason or is_contested or 0 < limit < len(self.lines) + 2:
                return
            self.make(self.game.why(len(self.lines) - 1), implied=True)
            self.make(choose_move(self.game, self.settings.seed))
