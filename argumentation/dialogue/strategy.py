"""How an agent chooses: attack before surrender, the latest move first, `argue` before `why`."""

from random import Random

from argumentation.dialogue.game import Game, Move


def choose_move(game: Game, seed: int) -> Move:
    """The same position and seed give the same move, however the position was reached."""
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
