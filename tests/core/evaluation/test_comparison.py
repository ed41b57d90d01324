import numpy as np
import pytest
from scipy import stats
from statlearn.core.evaluation import comparison


@pytest.mark.parametrize(("b", "c"), [(8, 0), (14, 22), (5, 5), (1, 0), (300, 250)])
def test_mcnemar_is_the_two_sided_binomial_test(b, c):
    assert comparison.mcnemar_p(b, c) == pytest.approx(stats.binomtest(b, b + c).pvalue)


def test_the_chi_squared_approximation_is_close_for_many_disagreements():
    assert stats.chi2.sf(comparison.mcnemar_chi2(300, 250), 1) == pytest.approx(
        comparison.mcnemar_p(300, 250), rel=0.01
    )


def test_no_difference_at_all_is_no_evidence():
    assert comparison.mcnemar_p(0, 0) == comparison.unpaired_p(0, 0, 10) == 1
    assert comparison.mcnemar_chi2(0, 0) == comparison.paired_t(np.zeros(5)) == 0


def test_the_unpaired_test_is_pearsons_on_the_totals():
    expected = stats.chi2_contingency([[24, 176], [16, 184]], correction=False).pvalue
    assert comparison.unpaired_p(24, 16, 200) == pytest.approx(expected)


def test_the_t_test_matches_scipy():
    a, b = np.random.default_rng(0).normal(size=(2, 500, 10))
    expected, t = stats.ttest_rel(a, b, axis=1), np.linspace(-4, 4, 9)
    assert comparison.paired_t(a - b) == pytest.approx(expected.statistic)
    assert comparison.rejection_rate(a - b, 0.05) == np.mean(expected.pvalue < 0.05)
    assert comparison.t_density(t, 9) == pytest.approx(stats.t.pdf(t, 9))


def test_both_remedies_restore_the_level_for_equally_correlated_differences():
    rng = np.random.default_rng(0)
    differences = np.sqrt(0.1) * rng.normal(size=(8000, 1)) + np.sqrt(0.9) * rng.normal(size=(8000, 30))
    assert comparison.mean_correlation(differences) == pytest.approx(0.1, abs=0.01)
    assert comparison.rejection_rate(differences, 0.05) > 0.3
    assert comparison.rejection_rate(differences, 0.05, overlap=1 / 9) == pytest.approx(0.05, abs=0.01)
    assert comparison.rejection_rate(comparison.from_separate_data(differences), 0.05) == pytest.approx(0.05, abs=0.015)
