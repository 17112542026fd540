from dataclasses import replace

import pytest

from argumentation.dialogue.tree import STATED, Framing, NoTreeError, Reason, build_tree
from argumentation.editing.spans import describe_span, with_gold
from tests.support.arguments import essay, school_debate


def shape(tree):
    return {n.key: ("-" if n.attacks else "+") + n.parent for n in tree.nodes.values() if n.parent}


def left_out(tree):
    return {(omission.relation or omission.span, omission.reason) for omission in tree.omissions}


def test_an_undercutter_attacks_the_premise_of_its_link():
    tree = build_tree(essay(5, "s2 s3 + s1", "s4 - r1", "s5 - r2"))
    assert shape(tree) == {"s2": "+s1", "s3": "+s1", "s4": "-s2", "s5": "-s4"}
    assert not tree.omissions


@pytest.mark.parametrize(
    ("size", "written", "expected"),
    [
        (3, ["s2 + s1", "s3 + s1", "s3 - s2"], {("r3", Reason.SECOND_PARENT)}),
        (3, ["s2 + s1", "s3 + s2", "s2 - s3"], {("r3", Reason.CYCLE)}),
        (2, ["s2 + s1", "s1 - s2"], {("r2", Reason.CYCLE)}),
        (2, ["s2 + s1", "s2 - s1"], {("r2", Reason.REPEATED)}),
        (2, ["s2 + s1", "s2 + s2"], {("r2", Reason.SELF_LINK)}),
        (3, ["s2 + s1", "s3 = s1"], {("r2", Reason.OTHER_TYPE), ("s3", Reason.UNLINKED)}),
        (
            5,
            ["s2 + s1", "s3 + s1", "s5 + s4"],
            {("s4", Reason.OTHER_ROOT), ("s5", Reason.UNCONNECTED)},
        ),
    ],
)
def test_what_keeps_a_graph_from_being_a_tree_is_named(size, written, expected):
    tree = build_tree(essay(size, *written))
    assert tree.root.key == "s1"
    assert left_out(tree) == expected


def test_an_annotated_major_claim_comes_before_a_larger_tree():
    debate = essay(5, "s2 + s1", "s3 + s1", "s5 + s4")
    spans = [replace(s, label="majorclaim") if s.key == "s4" else s for s in debate.gold.spans]
    assert shape(build_tree(with_gold(debate, spans=tuple(spans)))) == {"s5": "+s4"}


def test_the_user_may_choose_the_root():
    tree = build_tree(essay(3, "s2 + s1", "s3 + s2"), Framing(root="s2"))
    assert shape(tree) == {"s3": "+s2"}
    assert left_out(tree) == {("r1", Reason.FROM_ROOT), ("s1", Reason.OTHER_ROOT)}


def test_a_debate_needs_a_stated_major_claim():
    with pytest.raises(NoTreeError, match="no major claim"):
        build_tree(school_debate())
    stances = {"s2": "support", "s5": "attack", "deleted": "attack"}
    debate = describe_span(school_debate(), "s3", "", "Ela poupa  tempo.")
    tree = build_tree(debate, Framing("A IA deve entrar na escola", "", stances))
    assert shape(tree) == {"s2": f"+{STATED}", "s5": f"-{STATED}", "s3": "+s2", "s4": "+s5"}
    assert tree.nodes["s3"].text == "Ela poupa tempo."
    assert not tree.omissions
