"""The jackknife against SciPy's t, and against leaving each unit out by hand."""

import numpy as np
import pytest
from scipy import stats

from metrics.arrays import figure_estimates
from metrics.counts import FIGURES, Counts, total
from metrics.jackknife import Estimate, Unit, by_unit, estimate, holm
from metrics.scores import mean_scores, pooled_scores


def made_up(seed, debates=9, each=5):
    """Return TP, FP, FN and TN by utterance and two labels, and each utterance's debate."""
    counts = np.random.default_rng(seed).integers(0, 5, (debates * each, 2, 4))
    return counts, np.repeat(np.arange(debates), each)


def f1_by_debate(counts, debates):
    sums = np.array([counts[debates == at, 0].sum(axis=0) for at in np.unique(debates)])
    return np.array([2 * tp / (2 * tp + fp + fn) for tp, fp, fn, _ in sums if tp + fp + fn])


def test_a_mean_has_the_interval_and_the_paired_p_of_scipys_t():
    (one, debates), (two, _) = made_up(1), made_up(2)
    first, second = (figure_estimates(counts, debates, True)[0] for counts in (one, two))
    scores, others = f1_by_debate(one, debates), f1_by_debate(two, debates)
    assert first.interval == pytest.approx(stats.ttest_1samp(scores, 0).confidence_interval())
    paired = stats.ttest_rel(scores, others)
    assert (first - second).p == pytest.approx(paired.pvalue)
    assert (first - second).interval == pytest.approx(paired.confidence_interval())


def test_a_debate_that_the_mean_leaves_out_is_no_degree_of_freedom():
    counts, debates = made_up(3)
    counts[debates < 4, 0] = 0
    expected = stats.ttest_1samp(f1_by_debate(counts, debates), 0).confidence_interval()
    assert figure_estimates(counts, debates, True)[0].interval == pytest.approx(expected)


@pytest.mark.parametrize("figure", FIGURES)
@pytest.mark.parametrize("mean", [True, False])
@pytest.mark.parametrize("size", [1, 2, 3, 6])
def test_any_figure_is_the_scorers_with_each_unit_left_out(figure, mean, size):
    counts, debates = made_up(size, size)

    def scored(kept):
        by_debate = [
            {str(at): total(Counts(*row) for row in rows[:, at].tolist()) for at in (0, 1)}
            for debate in range(size)
            if len(rows := counts[kept & (debates == debate)])
        ]
        scores = (mean_scores if mean else pooled_scores)(by_debate)
        return [score.figures[figure] for score in scores.values()]

    units = debates if size >= 3 else np.arange(len(debates))
    left_out = np.array([scored(units != unit) for unit in np.unique(units)])
    n, values = len(left_out), np.array(scored(units >= 0))
    error = np.sqrt((n - 1) / n * ((left_out - left_out.mean(axis=0)) ** 2).sum(axis=0))
    half = stats.t.ppf(0.975, n - 1) * error
    expected = np.clip(np.column_stack([values - half, values + half]), 0, 1)
    found = [each.interval for each in figure_estimates(counts, debates, mean, figure)]
    assert np.array(found) == pytest.approx(expected)


@pytest.mark.parametrize("mean", [True, False])
def test_a_label_in_fewer_than_three_debates_has_no_interval_and_no_test(mean):
    counts, debates = made_up(4)
    counts[debates > 1, 0] = 0
    rare, common, _ = figure_estimates(counts, debates, mean)
    assert (rare.value > 0, rare.interval, (rare - common).p) == (True, None, None)
    assert common.interval


def test_no_spread_gets_no_test():
    steady = Estimate(0.5, [0.5] * 5) - Estimate(0.2, [0.2] * 5)
    assert (steady.value, steady.p) == (pytest.approx(0.3), None)


def test_counts_are_summed_by_debate_only_if_there_are_three():
    rows = [[1, 2], [0, 1], [2, 2], [1, 4]]
    assert by_unit("aabb", rows)[0] is Unit.UTTERANCES
    unit, counts = by_unit("abac", rows)
    assert (unit, counts.tolist()) == (Unit.DEBATES, [[3, 4], [0, 1], [1, 4]])
    share = estimate(counts, lambda sums: sums[0] / sums[1])
    assert [share.value, *share.left_out] == pytest.approx([4 / 9, 1 / 5, 4 / 8, 3 / 5])


def test_holm_steps_down_and_skips_what_was_not_tested():
    assert holm([0.01, None, 0.04, 0.03]) == [0.03, None, 0.06, 0.06]
