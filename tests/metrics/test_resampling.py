"""The statistics, against SciPy on the same counts."""

import numpy as np
import pytest
from scipy import stats

from metrics.resampling import SEED, Difference, Resampling, Support, Unit, holm

LABELS = 2
BOTH_AVERAGES = pytest.mark.parametrize("mean", [True, False])


def two_runs(debates, turns):
    """Counts by run, utterance, label and (TP, FP, FN), and the debate of each utterance."""
    dice = np.random.default_rng(debates)
    shape = (debates * turns, LABELS, 3)
    counts = np.stack([dice.poisson([1.2, 0.8, 0.8], shape), dice.poisson([1, 1, 0.9], shape)])
    return counts, np.repeat(np.arange(debates), turns)


def by_debate(counts, debates):
    return counts.reshape(2, debates, -1, LABELS, 3).sum(axis=2)


def f1(units, mean):
    """Of counts by resample, unit, label and count: each label's F1, then their mean."""
    tp, fp, fn = np.moveaxis(units if mean else units.sum(axis=-3, keepdims=True), -1, 0)
    labels = (2 * tp / (2 * tp + fp + fn)).mean(axis=-2)
    return np.concatenate([labels, labels.mean(axis=-1, keepdims=True)], axis=-1)


def scipy_interval(size, statistic):
    found = stats.bootstrap(
        (np.arange(size),),
        lambda picked, axis: statistic(picked).T,
        n_resamples=10_000,
        method="percentile",
        rng=np.random.default_rng(SEED),
    )
    return np.transpose(found.confidence_interval)


def scipy_p(units, mean, label):
    both, size = np.concatenate(units), units.shape[1]
    return stats.permutation_test(
        (np.arange(size), np.arange(size) + size),
        lambda one, other, axis: (f1(both[one], mean) - f1(both[other], mean))[..., label],
        permutation_type="samples",
        n_resamples=10_000,
        rng=np.random.default_rng(1),
    ).pvalue


@BOTH_AVERAGES
def test_intervals_over_debates_are_scipys(mean):
    counts, debates = two_runs(9, 8)
    first, second = by_debate(counts, 9)
    ours = Resampling(counts, debates, mean)
    assert (ours.unit, ours.units) == (Unit.DEBATES, 9)
    expected = scipy_interval(9, lambda picked: f1(first[picked], mean))
    np.testing.assert_allclose(ours.intervals(0), expected, atol=1e-12)
    gaps = scipy_interval(9, lambda picked: f1(first[picked], mean) - f1(second[picked], mean))
    np.testing.assert_allclose([own.interval for own in ours.differences(0, 1)], gaps, atol=1e-12)


@BOTH_AVERAGES
def test_the_exact_p_is_scipys(mean):
    counts, debates = two_runs(9, 8)
    ours, units = Resampling(counts, debates, mean), by_debate(counts, 9)
    assert ours.exact
    for label, own in enumerate(ours.differences(0, 1)):
        assert own.p == pytest.approx(scipy_p(units, mean, label), abs=1e-12)
        assert own.value == pytest.approx((f1(units[0], mean) - f1(units[1], mean))[label])


def test_one_debate_is_resampled_by_utterance_as_scipy_would():
    counts, debates = two_runs(1, 40)
    ours = Resampling(counts, debates, mean=True)
    assert (ours.unit, ours.units, ours.exact) == (Unit.UTTERANCES, 40, False)
    expected = scipy_interval(40, lambda picked: f1(counts[0][picked], False))
    np.testing.assert_allclose(ours.intervals(0), expected, atol=1e-12)
    # Both sample their swaps, so they agree only within the sampling error.
    assert ours.differences(0, 1)[-1].p == pytest.approx(scipy_p(counts, False, -1), abs=0.025)


def test_with_few_debates_the_mean_is_still_taken_over_debates():
    counts, debates = two_runs(3, 30)

    def statistic(picked):
        member = debates[picked][..., None] == np.arange(3)
        return f1(np.einsum("...ud,...ulc->...dlc", member, counts[0][picked]), True)

    ours = Resampling(counts, debates, mean=True)
    assert ours.unit is Unit.UTTERANCES
    np.testing.assert_allclose(ours.intervals(0), scipy_interval(90, statistic), atol=1e-12)


def test_a_seed_repeats_the_intervals_and_another_changes_them():
    counts, debates = two_runs(9, 8)
    once, again, other = (Resampling(counts, debates, True, s).intervals(0) for s in (1, 1, 2))
    assert once == again != other


def test_a_run_that_wins_every_debate_gets_the_smallest_p():
    counts, debates = two_runs(6, 8)
    counts[1] = counts[0] + [0, 1, 1]
    ours = Resampling(counts, debates, mean=True)
    forward, back = ours.differences(0, 1)[-1], ours.differences(1, 0)[-1]
    assert forward.p == back.p == ours.smallest_p == 2 / 64
    assert (forward.value, forward.support) == (-back.value, Support.CLEAR)
    assert ours.differences(0, 0)[-1] == Difference(0, (0, 0), 1)


def test_a_label_with_nothing_to_count_has_no_interval_and_no_test():
    counts, debates = two_runs(6, 8)
    counts[:, :, 1] = 0
    ours = Resampling(counts, debates, mean=True)
    assert [own is None for own in ours.intervals(0)] == [False, True, True]
    assert [own.support for own in ours.differences(0, 1)[1:]] == [Support.UNDEFINED] * 2


def test_five_utterances_are_too_few():
    ours = Resampling(*two_runs(1, 5), mean=True)
    assert ours.intervals(0) == [None] * 3
    assert ours.differences(0, 1)[0].support is Support.TOO_FEW


@pytest.mark.parametrize(
    ("interval", "p", "support"),
    [
        ((0.01, 0.2), 0.01, Support.CLEAR),
        ((0.01, 0.2), 0.06, Support.BORDERLINE),
        ((-0.01, 0.2), 0.04, Support.BORDERLINE),
        ((0.0, 0.2), 0.05, Support.UNCLEAR),
    ],
)
def test_a_gap_is_clear_only_if_the_interval_and_the_test_agree(interval, p, support):
    assert Difference(0.1, interval, p).support is support


def test_holm():
    adjusted = holm([0.04, None, 0.01, 0.03, 0.9])
    assert adjusted == pytest.approx([0.09, None, 0.04, 0.09, 0.9])
