from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from argumentation.debate import Level, Relation, Utterance
from argumentation.editing.spans import mark_not_annotated
from argumentation.editing.text import with_texts_of
from argumentation.editing.turns import (
    delete_turn,
    find_times,
    join_turns,
    split_turn,
    with_times,
)
from base.errors import TribunaError
from tests.support.builders import make_debate

TEXT = "A IA ajuda 😀 muito.\r\nNão, ela erra."
CUT = TEXT.index("Não")
DEBATE = make_debate(
    ("Mod", "O que acham?"),
    ("Ana", TEXT, {"argument": [TEXT], "claim": ["A IA ajuda"], "premise": ["ela erra"]}),
    ("Rui", "Sim.", {"claim": ["Sim."]}),
    relations=[
        Relation("r1", Level.MICRO, "attack", ("s3",), "s2"),
        Relation("r2", Level.MICRO, "support", ("s4",), "s1"),
        Relation("m1", Level.MACRO, "agree", ("2",), "1"),
        Relation("m2", Level.MACRO, "discuss", ("1",), "0"),
    ],
)


def turns(debate):
    return [(turn.number, turn.speaker, turn.text) for turn in debate.utterances]


def spans(debate):
    return sorted((s.utterance, s.label, debate.text_of(s)) for s in debate.gold.spans)


def relations(debate):
    return {r.key: (*r.sources, r.target) for r in debate.gold.relations}


def test_a_split_makes_two_new_turns_and_cuts_the_span_across_it():
    after = split_turn(DEBATE, 1, CUT, "Bia", 3)
    assert turns(after)[1:] == [
        (3, "Ana", "A IA ajuda 😀 muito."),
        (4, "Bia", "Não, ela erra."),
        (2, "Rui", "Sim."),
    ]
    assert spans(after)[1:] == [
        (3, "argument", "A IA ajuda 😀 muito."),
        (3, "claim", "A IA ajuda"),
        (4, "argument", "Não, ela erra."),
        (4, "premise", "ela erra"),
    ]
    assert after.gold.span("s1").utterance == 3
    assert relations(after) == relations(DEBATE) | {"m1": ("2", "3"), "m2": ("3", "0")}
    assert after.gold.annotated == {0, 2, 3, 4}


def test_a_join_keeps_the_spans_and_drops_the_relation_between_the_two():
    after = join_turns(DEBATE, 1, "Ana", 3)
    assert turns(after)[1:] == [(3, "Ana", f"{TEXT} Sim.")]
    assert spans(after) == sorted((3, *span[1:]) for span in spans(DEBATE))
    assert relations(after) == {"r1": ("s3", "s2"), "r2": ("s4", "s1"), "m2": ("3", "0")}


def test_a_deleted_turn_takes_its_spans_and_relations_along():
    after = delete_turn(DEBATE, 1)
    assert (spans(after), relations(after)) == ([(2, "claim", "Sim.")], {})
    assert after.gold.annotated == {0, 2}


def test_a_turn_that_was_not_annotated_does_not_become_so():
    blank = mark_not_annotated(DEBATE, 1)
    assert split_turn(blank, 1, CUT, "Ana", 3).gold.annotated == {0, 2}
    assert join_turns(blank, 0, "Mod", 3).gold.annotated == {2}


def test_no_time_is_invented_for_a_cut():
    timed = with_times(DEBATE, {1: (10, 20), 2: (15, 16)})
    halves = split_turn(timed, 1, CUT, "Ana", 3).utterances[1:3]
    assert [(turn.start, turn.end) for turn in halves] == [(10, None), (None, 20)]
    joined = join_turns(timed, 1, "Ana", 3).utterances[1]
    assert (joined.start, joined.end) == (10, 20)


@pytest.mark.parametrize(
    "mend",
    [
        lambda: split_turn(DEBATE, 1, 0, "Ana", 3),
        lambda: split_turn(DEBATE, 1, TEXT.index("juda"), "Ana", 3),
        lambda: join_turns(DEBATE, 2, "Ana", 3),
        lambda: delete_turn(make_debate(("Ana", "Sim.")), 0),
    ],
)
def test_what_cannot_be_mended_is_refused(mend):
    with pytest.raises(TribunaError):
        mend()


def test_a_layer_made_before_a_deletion_does_not_reach_a_neighbour():
    debate = make_debate(("Ana", "Eu acho. Sim."), ("Rui", "Claro que sim.", {"claim": ["sim."]}))
    mended = split_turn(delete_turn(debate, 1), 0, 9, "Ana", 2)
    assert spans(with_texts_of(debate, mended)) == []


WORDS = st.lists(st.sampled_from(["é", "é,", "sim", "não.", "😀", "-"]), min_size=2, max_size=8)


@given(words=WORDS, data=st.data())
def test_every_marked_letter_stays_marked_through_a_split_and_a_join(words, data):
    text = " ".join(words)
    letters = [at for at, letter in enumerate(text) if letter != " "]
    first, last = sorted(data.draw(st.sampled_from(letters)) for _ in range(2))
    cut = data.draw(st.sampled_from([at for at in range(len(text)) if at not in letters]))
    debate = make_debate(("Ana", text, {"claim": [(first, last + 1)]}))
    after = join_turns(split_turn(debate, 0, cut, "Ana", 1), 1, "Ana", 3)
    marked = {at for span in after.gold.spans for at in range(span.start, span.end)}
    assert after.utterances[0].text == text
    assert marked & set(letters) == {at for at in letters if first <= at <= last}


def timed(*texts):
    return [Utterance(n, "", text, start=10 * n, end=10 * n + 5) for n, text in enumerate(texts)]


def test_times_follow_the_words_and_not_the_numbers():
    transcript = timed("Boa tarde.", "o que acham", TEXT.replace("muito", "muito né"), "Sim")
    assert find_times(DEBATE, transcript[1:]) == {0: (10, 15), 1: (20, 25), 2: (30, 35)}
    assert find_times(DEBATE, transcript)[0] == (10, 15)
    other = replace(transcript[2], text="Prefiro pizza no domingo")
    assert 1 not in find_times(DEBATE, [transcript[1], other, transcript[3]])


def test_turns_cut_otherwise_get_the_times_of_the_cuts_that_they_share():
    transcript = timed("O que", "acham?", TEXT, "Sim.")
    assert find_times(DEBATE, transcript)[0] == (0, 15)
    found = find_times(split_turn(DEBATE, 1, CUT, "Ana", 3), transcript)
    assert (found[3], found[4]) == ((20, None), (None, 25))
