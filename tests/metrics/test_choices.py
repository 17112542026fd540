from random import Random

import pytest
from scipy.stats import binomtest
from sklearn.metrics import f1_score

from argumentation.reasoning.sets import UNREADABLE
from metrics.choices import ChoiceCounts, pooled, spread


def tally_of(answers):
    tally = ChoiceCounts()
    for answer in answers:
        tally.add(*answer)
    return tally


def test_an_unreadable_reply_is_wrong_and_counted_apart():
    tally = tally_of([(0, 0, "a"), (1, 0, "a"), (1, 1, "a"), (2, UNREADABLE, "a")])
    assert (tally.questions, tally.right, tally.unreadable, tally.accuracy) == (4, 2, 1, 0.5)
    assert (tally.chosen, tally.expected) == ([2, 1, 0, 0, 0], [1, 2, 1, 0, 0])
    assert tally.macro_f1 == pytest.approx((2 / 3 + 2 / 3 + 0) / 3)


def test_macro_f1_equals_scikit_learn_and_lies_in_its_interval():
    random = Random(1)
    answers = [(random.randrange(5), random.choice([-1, 0, 0, 1, 2, 3, 4]), n) for n in range(300)]
    right, chosen, _ = zip(*answers, strict=True)
    tally = tally_of(answers)
    assert tally.macro_f1 == pytest.approx(
        f1_score(right, chosen, labels=range(5), average="macro")
    )
    low, high = tally.macro_f1_interval
    assert low < tally.macro_f1 < high
    assert (low, high) == tally_of(answers).macro_f1_interval


@pytest.mark.parametrize("right", [0, 7, 20])
def test_within_one_document_the_interval_is_wilsons(right):
    tally = tally_of((0, int(n >= right), "a") for n in range(20))
    expected = binomtest(right, 20).proportion_ci(method="wilson")
    assert tally.accuracy_interval == pytest.approx(tuple(expected))


def test_documents_that_are_all_right_or_all_wrong_count_as_one_question_each():
    tally = tally_of((0, document % 2, document) for document in range(10) for _ in range(50))
    assert tally.effective_questions == pytest.approx(9)


def test_no_answers_give_no_figures():
    tally = pooled([])
    assert {tally.accuracy, tally.macro_f1, tally.accuracy_interval, tally.macro_f1_interval} == {
        None
    }


def test_spread_is_the_sample_deviation_of_the_known_figures():
    figures = spread([0.2, None, 0.4, 0.6])
    assert (figures.mean, figures.deviation, figures.count) == pytest.approx((0.4, 0.2, 3))
    assert spread([0.5]).deviation is None
