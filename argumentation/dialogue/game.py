"""The rules of the persuasion game: which moves are in, whose turn it is, and what may be said.

Every attack flips the claim, so a move that is out has exactly one attacker that is in. The game
keeps the *line* from the claim to the latest move: on it, one player's moves are all in and the
other's all out, so a flip rewrites nothing. A move costs only as much as it shifts the line.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from argumentation.dialogue.tree import Tree


class Player(StrEnum):
    ALICE = "Alice"
    BOB = "Bob"

    @property
    def other(self) -> "Player":
        return Player.BOB if self is Player.ALICE else Player.ALICE


class MoveKind(StrEnum):
    CLAIM = "claim"
    ARGUE = "argue"
    WHY = "why"
    CONCEDE = "concede"
    RETRACT = "retract"

    @property
    def surrenders(self) -> bool:
        return self in (MoveKind.CONCEDE, MoveKind.RETRACT)

    @property
    def states(self) -> bool:
        """Tell whether the move brings in a component."""
        return self in (MoveKind.CLAIM, MoveKind.ARGUE)


@dataclass(frozen=True, slots=True)
class Move:
    speaker: Player
    kind: MoveKind
    key: str
    """Of the component that is stated, questioned, conceded or retracted."""
    target: int | None
    """The index of the move that it answers."""


class Game:
    """It starts with Alice's claim made."""

    def __init__(self, tree: Tree, counter_claim: bool = True) -> None:
        self.tree = tree
        self.moves: list[Move] = []
        self.to_move = Player.BOB
        self.stated: dict[str, int] = {}
        """The components that have been brought in, each with the index of its move."""
        self._counter_claim = counter_claim
        self._attackers: list[list[int]] = []
        self._unsaid: list[list[str]] = []
        """For each move, the components that can still be argued against it."""
        self._unasked: set[int] = set()
        self._surrendered: set[int] = set()
        self._line: dict[int, None] = {}
        self._beaten_by: dict[int, int] = {}
        """The moves off the line that are out, each with its attacker that is in."""
        self._relevant: dict[Player, set[int]] = {player: set() for player in Player}
        """Each player's moves that are relevant targets whenever it is the other's turn."""
        self._attackable: dict[Player, set[int]] = {player: set() for player in Player}
        self._latest: dict[Player, int] = {}
        self._add(Move(Player.ALICE, MoveKind.CLAIM, tree.root.key, None))

    def is_in(self, index: int) -> bool:
        if index in self._line:
            return self.moves[index].speaker is not self.to_move
        return index not in self._beaten_by

    @property
    def opponents_latest(self) -> int:
        return self._latest[self.to_move.other]

    @property
    def relevant(self) -> set[int]:
        """Return the moves that may be answered now. Each can at least be surrendered to."""
        return self._relevant[self.to_move.other]

    @property
    def attackable(self) -> set[int]:
        """Return the relevant moves that have an attack left."""
        return self._attackable[self.to_move.other]

    def arguments_against(self, target: int) -> list[str]:
        return self._unsaid[target]

    def argue(self, target: int, key: str) -> Move:
        return Move(self.to_move, MoveKind.ARGUE, key, target)

    def why(self, target: int) -> Move:
        return Move(self.to_move, MoveKind.WHY, self.moves[target].key, target)

    def surrender(self, target: int) -> Move:
        answered = self.moves[target]
        kind = MoveKind.CONCEDE if answered.kind.states else MoveKind.RETRACT
        return Move(self.to_move, kind, answered.key, target)

    def legal_moves(self) -> list[Move]:
        """Return every legal move, with the replies to the latest targets first."""
        moves = []
        for target in sorted(self.relevant, reverse=True):
            moves += [self.argue(target, key) for key in self._unsaid[target]]
            moves += [self.why(target)] if target in self._unasked else []
            moves.append(self.surrender(target))
        return moves

    def is_legal(self, move: Move) -> bool:
        target = move.target
        if target is None or target not in self.relevant or move.speaker is not self.to_move:
            return False
        if move.kind is MoveKind.ARGUE:
            return move.key in self._unsaid[target]
        if move.kind is MoveKind.WHY:
            return target in self._unasked and move == self.why(target)
        return move == self.surrender(target)

    def play(self, move: Move) -> None:
        if move.target is None or not self.is_legal(move):
            raise ValueError(f"Illegal move: {move}")
        target, opponent = move.target, move.speaker.other
        self._shift_line(target)
        if move.kind.surrenders:
            self._close(opponent, target)
            self._surrendered.add(target)
        else:
            if move.kind is MoveKind.WHY:
                self._unasked.remove(target)
            else:
                self._unsaid[target].remove(move.key)
            if not self._has_attack(target):
                self._attackable[opponent].remove(target)
            self._attackers[target].append(len(self.moves))
            self.to_move = opponent
        self._add(move)

    def _add(self, move: Move) -> None:
        index = len(self.moves)
        self.moves.append(move)
        self._latest[move.speaker] = index
        self._attackers.append([])
        barred = move.kind.surrenders or (move.kind is MoveKind.CLAIM and not self._counter_claim)
        self._unsaid.append([] if barred else list(self.tree.children(move.key, move.kind.states)))
        if move.kind.states:
            self.stated[move.key] = index
            self._unasked.add(index)
        if not move.kind.surrenders:
            self._line[index] = None
            self._open(move.speaker, index)

    def _shift_line(self, target: int) -> None:
        """Make the line end at `target`. No status changes, but the mover's stakes do."""
        mover, path = self.to_move, []
        fork = target
        while fork not in self._line:
            path.append(fork)
            fork = self.moves[fork].target or 0
        while next(reversed(self._line)) != fork:
            winner, beaten = self._line.popitem()[0], self._line.popitem()[0]
            self._close(mover, beaten)
            self._beaten_by[beaten] = winner
        for index in reversed(path):
            self._line[index] = None
            if self._beaten_by.pop(index, None) is not None:
                self._open(mover, index)

    def _with_defenders(self, index: int) -> Iterator[int]:
        """Yield a move, and those off the line that keep its attackers out."""
        waiting = [index]
        while waiting:
            move = waiting.pop()
            if move not in self._surrendered:
                yield move
                waiting += (
                    self._beaten_by[a] for a in self._attackers[move] if a in self._beaten_by
                )

    def _open(self, speaker: Player, index: int) -> None:
        for move in self._with_defenders(index):
            self._relevant[speaker].add(move)
            if self._has_attack(move):
                self._attackable[speaker].add(move)

    def _close(self, speaker: Player, index: int) -> None:
        moves = list(self._with_defenders(index))
        self._relevant[speaker].difference_update(moves)
        self._attackable[speaker].difference_update(moves)

    def _has_attack(self, index: int) -> bool:
        return bool(self._unsaid[index]) or index in self._unasked
