from random import Random

import pytest
from scipy.stats import ttest_1samp
from sklearn.metrics import f1_score

from argumentation.reasoning.sets import UNREADABLE
from metrics.choices import ChoiceCounts, Measure, pooled, spread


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
    figure = tally.estimates[Measure.MACRO_F1]
    assert figure.interval[0] < tally.macro_f1 == pytest.approx(figure.value)
    assert figure.left_out[0] == pytest.approx(tally_of(answers[1:]).macro_f1)


def test_within_one_document_the_interval_is_the_t_interval_of_its_questions():
    tally = tally_of((0, int(n >= 7), "a") for n in range(20))
    expected = ttest_1samp([1] * 7 + [0] * 13, 0).confidence_interval()
    assert tally.estimates[Measure.ACCURACY].interval == pytest.approx(expected)


def test_documents_that_are_all_right_or_all_wrong_count_as_one_question_each():
    tally = tally_of((0, document % 2, document) for document in range(10) for _ in range(50))
    expected = ttest_1samp([0, 1] * 5, 0).confidence_interval()
    assert tally.estimates[Measure.ACCURACY].interval == pytest.approx(expected)


def test_no_answers_give_no_figures():
    tally = pooled([])
    assert (tally.accuracy, tally.macro_f1) == (None, None)
    assert [(e.value, e.interval) for e in tally.estimates.values()] == [(None, None)] * 2


def test_spread_is_the_sample_deviation_of_the_known_figures():
    figures = spread([0.2, None, 0.4, 0.6])
    assert (figures.mean, figures.deviation, figures.count) == pytest.approx((0.4, 0.2, 3))
    assert spread([0.5]).deviation is None
