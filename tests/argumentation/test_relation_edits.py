from dataclasses import replace

import pytest

from argumentation.debate import Finding, Level, OpenLink
from argumentation.editing import relations as edits
from argumentation.editing.spans import with_gold
from argumentation.relations import around_utterance, exchanges, find_relation
from base.errors import TribunaError
from tests.support.arguments import essay, school_debate


def add(debate, source, kind, target, level=Level.MICRO, settles=None):
    relation = edits.new_relation(debate, level, kind, source, target)
    return edits.put_relation(debate, relation, settles)


def written(debate):
    return {(r.sources, r.type, r.target) for r in debate.gold.relations}


def with_open_link(debate, kind="support"):
    link = OpenLink(Level.MICRO, kind, "premise_1", "claim_1", ("s2", "s3"), ("s1",))
    return with_gold(debate, findings=(Finding("relation-ambiguous", 0, "Which?", link=link),))


@pytest.mark.parametrize(
    ("source", "target", "message"),
    [("s2", "s1", "already has"), ("s1", "s1", "where it starts"), ("s9", "s1", "no longer")],
)
def test_a_relation_that_makes_no_sense_is_refused(source, target, message):
    with pytest.raises(TribunaError, match=message):
        add(essay(2, "s2 + s1"), source, "support", target)


def test_a_relation_cannot_be_aimed_at_its_own_undercutter():
    debate = essay(3, "s2 + s1", "s3 - r1")
    with pytest.raises(TribunaError, match="its own undercutter"):
        edits.put_relation(debate, replace(find_relation(debate, "r1"), target="r2"))


def test_a_change_keeps_undercutters_and_a_deletion_takes_them():
    debate = essay(4, "s2 + s1", "s3 - r1", "s4 + s1")
    debate = edits.put_relation(debate, replace(find_relation(debate, "r1"), type="attack"))
    assert written(debate) >= {(("s2",), "attack", "s1"), (("s3",), "attack", "r1")}
    assert written(edits.delete_relation(debate, "r1")) == {(("s4",), "support", "s1")}


def test_linking_a_premise_merges_its_own_relation():
    debate = edits.link_premise(essay(4, "s2 + s1", "s3 + s1", "s4 - r2"), "r1", "s3")
    assert written(debate) == {(("s2", "s3"), "support", "s1"), (("s4",), "attack", "r1")}


def test_only_the_relation_that_an_open_link_asks_for_settles_it():
    debate = with_open_link(essay(3))
    assert edits.open_links(add(debate, "s3", "attack", "s1"))
    assert edits.open_links(add(debate, "s3", "support", "s2"))
    assert not edits.open_links(add(debate, "s3", "support", "s1"))
    assert not edits.open_links(add(with_open_link(essay(3), ""), "s3", "attack", "s1"))


def test_an_open_link_can_be_settled_by_a_relation_that_is_there():
    debate = with_open_link(essay(3, "s2 + s1"))
    settled = add(debate, "s2", "support", "s1", settles=debate.gold.findings[0])
    assert (written(settled), edits.open_links(settled)) == (written(debate), [])


def test_relations_between_utterances_are_counted_by_speaker():
    debate = edits.delete_relation(add(school_debate(), "1", "agree", "0", Level.MACRO), "m1")
    assert exchanges(debate) == [("Ana", "agree", "Moderador", 1), ("Rui", "disagree", "Ana", 1)]


def test_an_utterance_shows_what_its_relations_reach_but_not_its_container():
    debate = add(school_debate(), "s5", "attack", "s2")
    assert [span.key for span in around_utterance(debate, 1)] == ["s2", "s3", "s5"]


def test_changing_a_relation_settles_what_the_audit_said_about_it():
    doubted = Finding("relation-speaker", 2, "Who?", span="m2")
    debate = with_gold(school_debate(), findings=(doubted,))
    relation = find_relation(debate, "m2")
    assert edits.put_relation(debate, relation) == debate
    assert edits.put_relation(debate, replace(relation, target="0")).gold.findings == ()
