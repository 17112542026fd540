"""Puts moves into words, from the templates of one language."""

from collections.abc import Mapping, Sequence
from random import Random

from argumentation.dialogue.game import Game, Kind, Move

Templates = Mapping[str, Sequence[str]]
"""Phrases by occasion, as in resources/dialogue. `{x}` stands for a component's wording."""


class Voice:
    def __init__(self, templates: Templates, seed: int) -> None:
        self._phrases = {
            occasion: Random(f"{seed}:{occasion}").sample(phrases, len(phrases))
            for occasion, phrases in templates.items()
        }

    def say(self, game: Game, move: Move, chained: bool = False) -> str:
        """The words for `move` as the game's next, or for the opening claim."""
        said = game.tree.nodes[move.key].text
        if move.target is None:
            return _sentence(said)
        target, at = game.moves[move.target], len(game.moves)
        parts = []
        if switches_topic(game, move):
            occasion = "back_to_statement" if target.kind.states else "back_to_question"
            parts.append(self._phrase(occasion, at, game.tree.nodes[target.key].text))
        if move.kind is not Kind.ARGUE:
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
    """The wording stays as it is, so that what reads wrong is the annotation's doing."""
    return f"{wording}." if wording[-1:].isalnum() else wording
