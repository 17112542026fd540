import pytest
from scipy.stats import chi2_contingency

from metrics.keyness import log_likelihood, log_ratio


@pytest.mark.parametrize("counts", [(164, 9000, 10, 2900), (0, 50, 7, 40), (5, 100, 5, 100)])
def test_log_likelihood_is_the_g_test(counts):
    first, first_total, second, second_total = counts
    table = [[first, first_total - first], [second, second_total - second]]
    expected = chi2_contingency(table, correction=False, lambda_="log-likelihood").statistic
    assert log_likelihood(*counts) == pytest.approx(expected)


def test_log_ratio_counts_doublings():
    assert (log_ratio(8, 100, 4, 200), log_ratio(0, 100, 4, 100)) == (2, -3)
