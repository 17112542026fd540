"""Agents that play the game: how they choose moves, put them into words, rewind and replay."""

from collections.abc import Mapping, Sequence
from random import Random

from argumentation.dialogue.game import Game, Move, MoveKind
from argumentation.dialogue.record import Line, PlaySettings
from argumentation.dialogue.tree import Tree

Templates = Mapping[str, Sequence[str]]
"""Phrases by occasion, as in resources/dialogue. `{x}` stands for a component's wording."""


class Voice:
    def __init__(self, templates: Templates, seed: int) -> None:
        self._phrases = {
            occasion: Random(f"{seed}:{occasion}").sample(phrases, len(phrases))
            for occasion, phrases in templates.items()
        }

    def say(self, game: Game, move: Move, chained: bool = False) -> str:
        """Return the words for `move` as the game's next, or for the opening claim."""
        said = game.tree.nodes[move.key].text
        if move.target is None:
            return _sentence(said)
        target, at = game.moves[move.target], len(game.moves)
        parts = []
        if switches_topic(game, move):
            occasion = "back_to_statement" if target.kind.states else "back_to_question"
            parts.append(self._phrase(occasion, at, game.tree.nodes[target.key].text))
        if move.kind is not MoveKind.ARGUE:
            parts.append(self._phrase(move.kind, at))
        elif chained or target.kind.states:
            parts += [self._phrase("chain" if chained else "counter", at), _sentence(said)]
        else:
            parts.append(_sentence(said))
        return " ".join(parts)

    def _phrase(self, occasion: str, at: int, wording: str = "") -> str:
        # In rotation, so that a speaker does not use the same phrase in two turns running.
        phrases = self._phrases[occasion]
        return phrases[at // 2 % len(phrases)].replace("{x}", wording.rstrip(" .,;:"))


def switches_topic(game: Game, move: Move) -> bool:
    return move.target not in (None, game.opponents_latest)


def _sentence(wording: str) -> str:
    """End a wording with a stop and change nothing else, so that a bad annotation shows."""
    return f"{wording}." if wording[-1:].isalnum() else wording


def choose_move(game: Game, seed: int) -> Move:
    """Choose an agent's move: attack before surrender, the latest target, `argue` before `why`.

    The same position and seed give the same move, however the position was reached.
    """
    chance = Random(f"{seed}:{len(game.moves)}")
    pool = game.attackable or game.relevant
    targets = [game.opponents_latest] if game.opponents_latest in pool else sorted(pool)
    if not game.attackable:
        return game.surrender(chance.choice(targets))
    counts = [len(game.arguments_against(target)) for target in targets]
    if not any(counts):
        return game.why(chance.choice(targets))
    (target,) = chance.choices(targets, counts)
    return game.argue(target, chance.choice(game.arguments_against(target)))


class Play:
    def __init__(self, tree: Tree, templates: Templates, settings: PlaySettings) -> None:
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
        """Make an agent's move, for whoever is to move."""
        if not self.over:
            self.make(choose_move(self.game, self.settings.seed))
            self._chain()

    def finish(self) -> None:
        while not self.over:
            self.step()

    def back(self) -> None:
        """Take back the last move; against an agent, everything since the user's last choice."""
        choices = [
            at
            for at, line in enumerate(self.lines)
            if self.settings.user in (None, line.speaker) and not line.implied
        ]
        self.rewind(choices[-1] if choices else 0)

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
