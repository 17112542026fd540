from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.dialogue.storing import templates_for
from argumentation.dialogue.agents import Play, choose_move
from argumentation.dialogue.game import Game, Move, MoveKind, Player
from argumentation.dialogue.record import PlaySettings, turns
from argumentation.dialogue.tree import Tree, TreeNode

ENGLISH = templates_for("en")


def tree_of(*children):
    """Each child is (key, parent, whether it attacks)."""
    nodes = [TreeNode("M", "Major claim")]
    nodes += [
        TreeNode(key, f"Text {key}", "", parent, attacks) for key, parent, attacks in children
    ]
    return Tree({node.key: node for node in nodes})


PAPER = tree_of(
    ("P1", "M", False),
    ("P2", "P1", False),
    ("P3", "P2", True),
    ("P4", "P3", False),
    ("P5", "P2", False),
    ("P6", "P5", False),
    ("P7", "P6", False),
)


@st.composite
def trees(draw):
    keys, children = ["M"], []
    for number in range(draw(st.integers(0, 14))):
        children.append((f"P{number}", draw(st.sampled_from(keys)), draw(st.booleans())))
        keys.append(f"P{number}")
    return tree_of(*children)


# The rules once more, word for word and with no thought of speed, to check the game against.
def is_in(moves, index):
    replies = [at for at, move in enumerate(moves) if move.target == index]
    if any(moves[at].kind.surrenders for at in replies):
        return True
    return not any(is_in(moves, at) for at in replies)


def legal_by_the_rules(tree, moves, counter_claim=True):
    player, legal = Player.BOB if is_in(moves, 0) else Player.ALICE, set()
    for at, target in enumerate(moves):
        if target.speaker is player or target.kind.surrenders:
            continue
        if is_in([*moves, Move(player, MoveKind.WHY, "", at)], 0) == is_in(moves, 0):
            continue
        asked = target.kind is MoveKind.WHY
        kinds = [MoveKind.RETRACT] if asked else [MoveKind.WHY, MoveKind.CONCEDE]
        legal |= {Move(player, kind, target.key, at) for kind in kinds}
        if counter_claim or at:
            nodes = [
                n for n in tree.nodes.values() if (n.parent, n.attacks) == (target.key, not asked)
            ]
            legal |= {Move(player, MoveKind.ARGUE, node.key, at) for node in nodes}
    return legal - set(moves)


def test_the_papers_fifteen_moves_come_for_every_seed():
    expected = (
        "claim M, why M, argue P1, why P1, argue P2, argue P3, why P3, argue P4, why P4, why P2, "
        "argue P5, why P5, argue P6, why P6, argue P7"
    )
    for seed in range(-5, 300):
        play = Play(PAPER, ENGLISH, PlaySettings(seed, limit=15))
        play.finish()
        assert ", ".join(f"{move.kind} {move.key}" for move in play.game.moves) == expected
        assert [line.speaker for line in play.lines] == (["Alice", "Bob"] * 8)[:15]
        assert [at for at, line in enumerate(play.lines) if line.switch] == [9]
        assert "“Text P2”" in play.lines[9].text


@given(trees(), st.integers(), st.booleans())
def test_after_any_legal_moves_the_game_agrees_with_the_rules(tree, seed, counter_claim):
    game, chance = Game(tree, counter_claim), Random(seed)
    for _ in range(3 * len(tree.nodes) * 2):
        legal = game.legal_moves()
        assert set(legal) == legal_by_the_rules(tree, game.moves, counter_claim)
        assert all(game.is_in(at) == is_in(game.moves, at) for at in range(len(game.moves)))
        assert game.attackable == {move.target for move in legal if not move.kind.surrenders}
        if not legal:
            return
        weights = [1 if move.kind.surrenders else 15 for move in legal]
        game.play(chance.choices(legal, weights)[0])
    pytest.fail("the play did not end")


@given(trees(), st.integers(), st.integers(1, 3))
def test_agents_make_only_legal_moves_and_play_to_the_end(tree, seed, chain):
    play = Play(tree, ENGLISH, PlaySettings(seed, chain=chain))
    play.finish()
    moves = play.game.moves
    assert all(moves[at] in legal_by_the_rules(tree, moves[:at]) for at in range(1, len(moves)))
    assert not legal_by_the_rules(tree, moves)
    assert all(line.text or line.implied for line in play.lines)


@given(trees(), st.integers())
def test_agents_follow_the_strategy(tree, seed):
    game = Game(tree)
    while pool := game.legal_moves():
        latest = max(at for at, move in enumerate(game.moves) if move.speaker is not game.to_move)
        pool = [move for move in pool if not move.kind.surrenders] or pool
        pool = [move for move in pool if move.target == latest] or pool
        pool = [move for move in pool if move.kind is MoveKind.ARGUE] or pool
        move = choose_move(game, seed)
        assert move in pool
        game.play(move)


def test_the_seed_decides_between_equal_moves():
    tree = tree_of(*((f"P{n}", "M", True) for n in range(3)))
    assert {choose_move(Game(tree), seed).key for seed in range(40)} == {"P0", "P1", "P2"}


def test_without_the_counterargument_the_con_side_is_never_spoken():
    play = Play(tree_of(("con", "M", True)), ENGLISH, PlaySettings(counter_claim=False))
    play.finish()
    assert [move.kind for move in play.game.moves] == ["claim", "why", "retract"]


def test_an_illegal_move_is_refused():
    with pytest.raises(ValueError, match="Illegal"):
        Game(PAPER).play(Move(Player.BOB, MoveKind.ARGUE, "P1", 0))


@given(trees(), st.integers())
def test_chaining_silences_no_counterargument(tree, seed):
    plain, chained = (Play(tree, ENGLISH, PlaySettings(seed, chain=chain)) for chain in (1, 3))
    plain.finish()
    chained.finish()
    assert chained.game.moves == plain.game.moves


def test_a_chained_turn_states_several_components_and_is_taken_back_whole():
    play = Play(PAPER, ENGLISH, PlaySettings(chain=3))
    ((speaker, text),) = turns(play.lines)
    assert speaker == "Alice"
    assert text.index("Major claim.") < text.index("Text P1.") < text.index("Text P2.")
    play.step()
    assert [line.component for line in play.lines[5:] if not line.implied] == ["Text P3", "Text P4"]
    play.back()
    assert len(play.lines) == 5


@given(trees(), st.integers(1, 12), st.integers(1, 3))
def test_the_move_limit_holds_and_never_ends_on_an_unspoken_move(tree, limit, chain):
    play = Play(tree, ENGLISH, PlaySettings(limit=limit, chain=chain))
    play.finish()
    assert len(play.lines) <= limit
    assert not play.lines[-1].implied


@given(trees(), st.integers(0, 30), st.integers(1, 3))
def test_rewinding_and_replaying_give_the_same_dialogue(tree, length, chain):
    play = Play(tree, ENGLISH, PlaySettings(7, chain=chain))
    play.finish()
    whole = list(play.lines)
    play.rewind(length)
    play.finish()
    again = Play(tree, ENGLISH, play.settings)
    assert again.replay(whole)
    assert play.lines == again.lines == whole


def test_a_replay_stops_where_the_tree_has_changed():
    play = Play(PAPER, ENGLISH, PlaySettings())
    play.finish()
    mended = tree_of(("P1", "M", False), ("P2", "P1", False), ("P3", "P2", False))
    again = Play(mended, ENGLISH, PlaySettings())
    assert not again.replay(play.lines)
    assert again.lines == play.lines[:5]


def test_a_tree_deeper_than_the_call_stack_plays_to_the_end():
    keys = ["M", *(f"P{n}" for n in range(4999))]
    play = Play(
        tree_of(*((k, keys[at], False) for at, k in enumerate(keys[1:]))), ENGLISH, PlaySettings()
    )
    play.finish()
    assert sum(line.move.kind.states for line in play.lines) == 5000


def test_both_languages_have_the_same_occasions_and_others_fall_back():
    portuguese = templates_for("pt")
    assert portuguese.keys() == ENGLISH.keys()
    assert portuguese != ENGLISH == templates_for("de") == templates_for("")
    for templates in (portuguese, ENGLISH):
        for occasion, phrases in templates.items():
            assert {"{x}" in phrase for phrase in phrases} == {occasion.startswith("back_")}
