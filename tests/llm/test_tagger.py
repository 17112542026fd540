from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from argumentation.debate import Gold
from base.errors import Stopped, TribunaError
from base.progress import Progress
from llm import baselines
from llm.baselines.base import Library
from llm.baselines.tagger import folds
from llm.baselines.tagger.lattice import Lattice
from llm.baselines.tagger.spans import Chances
from llm.baselines.tagger.turns import turns_of
from storage.schemes import bundled_scheme
from tests.support.builders import make_debate, store
from tests.support.tagging import patterned_debate


def tagged(workspace, debate, progress=None, load=None):
    library = Library(workspace.debates(), load or workspace.debate)
    predictor = baselines.prepare("tagger", library, progress or Progress())
    return {
        (number, label, quote.start, quote.end)
        for number, answers in baselines.predict(predictor, debate).items()
        for label, prediction in answers.items()
        for quote in prediction.quotes
    }


def gold(debate):
    return {(span.utterance, span.label, span.start, span.end) for span in debate.gold.spans}


def fill(workspace, count=4, **options):
    return [store(workspace, patterned_debate(seed, **options)) for seed in range(count)]


def test_it_learns_a_pattern_from_the_other_debates(workspace):
    debate = fill(workspace)[0]
    assert tagged(workspace, debate) == gold(debate)


def test_it_learns_any_scheme(workspace):
    options = {"scheme": bundled_scheme("cdcp"), "labels": ("policy", "fact")}
    debate = fill(workspace, **options)[0]
    assert tagged(workspace, debate) == gold(debate)


@pytest.mark.parametrize("one_by_one", [20, 2], ids=["each held out", "in folds"])
def test_a_debates_gold_never_changes_its_predictions(workspace, monkeypatch, one_by_one):
    monkeypatch.setattr(folds, "ONE_BY_ONE", one_by_one)
    debates = fill(workspace, 6)
    ours, theirs = debates[0].id, [debate.id for debate in debates[1:]]

    def with_gold(changed, change):
        def load(key):
            debate = workspace.debate(key)
            return replace(debate, gold=change(debate)) if key in changed else debate

        return tagged(workspace, load(ours), load=load)

    def swapped(debate):
        return patterned_debate(int(debate.name[-1]), swap=True).gold

    before = tagged(workspace, debates[0])
    assert with_gold([ours], swapped) == with_gold([ours], lambda _: Gold()) == before
    assert with_gold(theirs, swapped) != before


def test_a_second_copy_of_the_debate_is_not_learnt_from(workspace):
    debate = store(workspace, patterned_debate(0))
    for name in ("copy", "another copy"):
        store(workspace, replace(patterned_debate(0), name=name))
    with pytest.raises(TribunaError, match=r"too little gold .* “debate0”.* found 0"):
        tagged(workspace, debate)


def test_a_debate_without_gold_gets_suggestions_and_teaches_nothing(workspace):
    fill(workspace, 2)
    plain = store(workspace, replace(patterned_debate(7), gold=Gold()))
    suggested, right = tagged(workspace, plain), gold(patterned_debate(7))
    assert suggested <= right
    assert len(suggested) >= 0.9 * len(right)
    with pytest.raises(TribunaError, match="found 36"):
        tagged(workspace, workspace.debate(1))


def test_blank_and_huge_turns_are_tagged(workspace):
    fill(workspace, 3)
    long = " ".join(turn.text for turn in patterned_debate(8).utterances) * 20
    debate = store(workspace, make_debate(("Ana", " "), ("Ana", "…"), ("Ana", long)))
    claims = [long[a:b] for n, label, a, b in tagged(workspace, debate) if label == "claim"]
    assert sum(claim.startswith("Sustento") for claim in claims) > 200


def test_stop_ends_the_training(workspace):
    debate, progress, checks = fill(workspace)[0], Progress(), []
    check = progress.check

    def stop_while_fitting():
        checks.append(1)
        if len(checks) == 10:
            progress.stop()
        check()

    progress.check = stop_while_fitting
    with pytest.raises(Stopped):
        tagged(workspace, debate, progress)
    assert len(checks) == 10


def test_the_lattice_sums_equal_those_over_every_path():
    debate = make_debate(("Ana", "Um, dois, três. Quatro."), ("Bia", "Sim, não."))
    lattice = Lattice(turns_of(debate, [0, 1]), longest=16)
    random = np.random.default_rng(1)
    scores, order = random.normal(size=(len(lattice.places), 2)), random.normal(size=(3, 2))

    def paths(clause, end, before):
        if clause == end:
            yield 0.0, []
            return
        yield from paths(clause + 1, end, before)
        for at in np.flatnonzero(lattice.first == clause):
            for label in range(2):
                for score, rest in paths(lattice.last[at] + 1, end, label):
                    own = scores[at, label] + order[before, label]
                    yield score + own, [(at, label, before), *rest]

    spans, orders, total = np.zeros_like(scores), np.zeros_like(order), 0
    for start, end in pairwise(lattice.offsets):
        every = list(paths(start, end, 2))
        weight = sum(np.exp(score) for score, _ in every)
        total += np.log(weight)
        for score, taken in every:
            for at, label, before in taken:
                spans[at, label] += np.exp(score) / weight
                orders[before, label] += np.exp(score) / weight
    sums, log_total = lattice.sums(scores, order)
    assert (sums.spans, sums.orders, log_total) == tuple(map(pytest.approx, (spans, orders, total)))


@given(st.lists(st.tuples(st.integers(0, 12), st.integers(1, 6), st.integers(0, 10)), max_size=7))
def test_the_chosen_spans_are_the_best_that_do_not_overlap(rows):
    chance = {(start, start + size): tenths / 10 for start, size, tenths in rows}

    def best(free):
        gains = (p - 0.25 + best(end) for (start, end), p in chance.items() if start >= free)
        return max([0, *gains])

    places = np.array(list(chance), dtype=int).reshape(-1, 2)
    chosen = Chances(places, np.array(list(chance.values()))).choose(0.25)
    assert all(one[1] <= other[0] for one, other in pairwise(chosen))
    assert sum(chance[place] - 0.25 for place in chosen) == pytest.approx(best(0))
