from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from argumentation.reasoning.context import WHOLE_UP_TO
from argumentation.reasoning.document import document_of, reading
from argumentation.reasoning.generate import QuestionRecipe, generate
from argumentation.reasoning.question import context_of, pose, ranges_in_context
from argumentation.reasoning.tasks import TASKS
from argumentation.reasoning.wrong_options import SpareOptions
from tests.support.arguments import essay, links
from tests.support.builders import make_debate
from tests.support.questions import EVERY_STRUCTURE, document

LENDER = document(12, name="other")


def made(own, spares=(LENDER,), **recipe):
    return generate(own, QuestionRecipe(**recipe), SpareOptions([own, *spares]))


def counts(own, **recipe):
    return Counter(question.task for question in made(own, **recipe).questions)


@st.composite
def graphs(draw, repeated_words=True):
    """With cycles, self-links, repeated links, attacks, and components that read alike."""
    size = draw(st.integers(2, 11))
    node = st.integers(1, size).map("s{}".format)
    link = st.tuples(st.lists(node, min_size=1, max_size=3) | st.tuples(node), node)
    written = [
        f"{' '.join(sources)} {draw(st.sampled_from('++++-'))} {target}"
        for sources, target in draw(st.lists(link, min_size=1, max_size=18))
    ]
    own = document_of(essay(size, *written, name="doc"))
    twins = draw(st.dictionaries(st.integers(0, size - 1), st.integers(0, size - 1), max_size=2))
    texts = [f"Point {twins.get(at, at) if repeated_words else at}" for at in range(size)]
    return document(texts, own.inferences)


def fits(own, posed, option):
    """By the definition: with the option in the gaps, is each link to or from a gap in the gold?"""
    gold = {
        (own.components[source].text, own.components[target].text)
        for sources, target in own.inferences
        for source in sources
    }
    for order in permutations(option):
        parts = {**posed.given, **dict(zip("XY", order, strict=False))}
        if all((parts[s], parts[target]) in gold for many, target in posed.links for s in many):
            return True
    return False


@given(graphs(), st.booleans(), st.integers(0, 99))
def test_each_question_has_five_distinct_options_and_exactly_one_is_right(own, linked, seed):
    generated = made(own, linked_in_chains=linked, seed=seed, cap=25)
    assert not generated.skipped
    for question in generated.questions:
        posed = pose(own, question)
        assert len({frozenset(map(reading, option)) for option in posed.options}) == 5
        assert {len(option) for option in posed.options} == {len(TASKS[posed.task].hidden)}
        right = [at for at, option in enumerate(posed.options) if fits(own, posed, option)]
        assert right == [posed.answer]
        assert len(set(question.members)) == len(question.members)
        wrong = [part for at, o in enumerate(question.options) if at != posed.answer for part in o]
        assert not set(wrong) & set(question.members)


@given(graphs(repeated_words=False), st.booleans())
def test_counts_equal_those_of_trying_every_path(own, linked):
    single = {(many[0], target) for many, target in own.inferences if len(many) == 1}
    serial = {(s, target) for many, target in own.inferences for s in many} if linked else single
    nodes = range(len(own.components))

    def paths(length, edges):
        found = [(node,) for node in nodes]
        for _ in range(length):
            found = [(*p, n) for p in found for n in nodes if (p[-1], n) in edges and n not in p]
        return found

    chains = paths(2, single)
    found = counts(own, linked_in_chains=linked, cap=100_000)
    assert [found[task] for task in ("1H-C", "Int-C", "2-Int-C")] == [
        len(paths(length, serial)) for length in (1, 2, 3)
    ]
    assert found["LR-C"] == sum(len(many) > 1 for many, _ in own.inferences)
    assert found["CR-C"] == sum(n > 1 for n in Counter(target for _, target in single).values())
    assert found["DR-P"] == sum(n > 1 for n in Counter(source for source, _ in single).values())
    assert found["AH"] == sum(
        any(other[2] == one[2] and len({*one, *other}) == 5 for other in chains) for one in chains
    )


def test_one_small_graph_gives_all_sixteen_tasks():
    found = counts(document_of(essay(16, *EVERY_STRUCTURE)))
    serial = {"1H-C": 7, "1H-P": 7, "2H-C": 3, "2H-P": 3, "Int-C": 3}
    assert found == dict.fromkeys(TASKS, 1) | serial | {"AH": 2}


def test_attacks_self_links_repeats_and_cycles_add_nothing():
    own = essay(8, "s1 + s2", "s1 + s2", "s2 + s1", "s3 + s3", "s4 - s2", "s5 + r1")
    assert counts(document_of(own)) == {"1H-C": 2, "1H-P": 2}


def test_a_complete_graph_is_capped_and_says_so():
    every = [((a,), b) for a, b in permutations(range(60), 2)]
    generated = made(document(60, every), cap=20)
    assert Counter(q.task for q in generated.questions) == dict.fromkeys(generated.capped, 20)
    assert set(TASKS) - set(generated.capped) == {"1L-P", "2L-P", "LR-C"}


def test_exactly_as_many_as_the_cap_is_not_capped():
    assert not made(document(9, [((0,), 1), ((2,), 3)]), cap=2).capped


def test_the_seed_decides_everything_and_positions_are_uniform():
    own = document(1000, [((at,), at + 1) for at in range(0, 1000, 2)])
    first = made(own).questions
    assert first == made(own).questions != made(own, seed=1).questions
    positions = Counter(question.answer for question in first)
    assert all(160 < positions[at] < 240 for at in range(5))


@pytest.mark.parametrize(("size", "borrowed"), [(5, True), (6, False)])
def test_options_are_borrowed_only_where_the_document_has_too_few(size, borrowed):
    questions = made(document(size, [((0,), 1)])).questions
    assert [question.borrowed for question in questions] == [borrowed, borrowed]


def test_nothing_is_borrowed_from_another_language():
    generated = made(document(3, [((0,), 1)], language="pt"))
    assert (generated.questions, generated.skipped) == ([], {"1H-C": 1, "1H-P": 1})


def test_a_rephrasing_of_the_right_answer_is_never_offered():
    own = document(7, [((0,), 1)], restatements=((2, 1),))
    for seed in range(10):
        assert all((2,) not in question.options for question in made(own, seed=seed).questions)


def test_a_long_text_gives_a_stretch_that_holds_every_part_and_option():
    texts = [f"Sentence {number} 😀 {'goes on ' * 12}." for number in range(400)]
    own = document(texts, [((3,), 390), *(((at,), at + 1) for at in range(0, 399, 7))])
    questions = made(own).questions
    for question in questions:
        context = context_of(own, question)
        assert len(context) < WHOLE_UP_TO * 1.2
        for part in (*question.members, *(p for option in question.options for p in option)):
            ((start, end),) = ranges_in_context(own, question, part)
            assert context[start:end] == texts[part]
    contexts = [question.stretches for question in questions]
    assert contexts == sorted(contexts)


def test_a_transcript_names_speakers_and_merges_the_same_words_under_two_labels():
    text = "A IA ajuda porque poupa tempo."
    spans = {"argument": [text], "claim": [(0, 10)], "premise": [(18, 29)], "evidence": [(18, 29)]}
    debate = make_debate(
        ("Rui", "Sim.\r\nNão 😀"), ("Ana", text, spans), relations=links("s3 + s2", "s4 + s2")
    )
    own = document_of(debate)
    assert own.text == f"Rui: Sim.\r\nNão 😀\nAna: {text}"
    assert [own.text[c.start : c.end] for c in own.components] == ["A IA ajuda", "poupa tempo"]
    assert own.inferences == (((1,), 0),)
