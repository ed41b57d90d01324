from fractions import Fraction
from itertools import product
from math import comb

import numpy as np
import pytest
from scipy import stats
from statlearn.core import binomial


def exact_max_errors(m, eps0, alpha):
    masses = [comb(m, k) * eps0**k * (1 - eps0) ** (m - k) for k in range(m + 1)]
    return next(c for c in range(m + 1) if sum(masses[c + 1 :]) < alpha)


@pytest.mark.parametrize(
    ("m", "eps0", "alpha", "expected"), [(10, 0.3, 0.1, 5), (100, 0.3, 0.05, 38), (1000, 0.1, 0.01, 123)]
)
def test_reference_critical_counts(m, eps0, alpha, expected):
    assert binomial.max_errors(m, eps0, alpha) == expected


def test_reference_tails():
    assert binomial.p_value(5, 10, 0.3) == pytest.approx(0.1503, abs=5e-5)
    assert binomial.p_value(6, 10, 0.3) == pytest.approx(0.04735, abs=5e-6)
    assert binomial.tail(5, 10, 0.5) == pytest.approx(0.3770, abs=5e-5)


def test_critical_counts_match_rational_arithmetic_through_exact_ties():
    rates = ["0.001", "0.01", "0.05", "0.09", "0.1", "0.19", "0.3", "0.49", "0.5", "0.7", "0.999"]
    for m, eps0, alpha in product([1, 2, 3, 7, 20], rates, rates):
        expected = exact_max_errors(m, Fraction(eps0), Fraction(alpha))
        assert binomial.max_errors(m, float(eps0), float(alpha)) == expected, (m, eps0, alpha)


def test_a_tie_at_the_median_of_a_large_test_set_is_not_below_alpha():
    assert binomial.max_errors(99_999, 0.5, 0.5) == 50_000


@pytest.mark.parametrize(("m", "eps"), [(1, 0.5), (10, 0.3), (10, 0.0), (10, 1.0), (100_000, 0.001)])
def test_the_law_matches_scipy_inside_and_outside_its_support(m, eps):
    for k in (-1, 0, 1, 2.5, round(m * eps), m, m + 1):
        assert binomial.pmf(k, float(m), eps) == pytest.approx(stats.binom.pmf(k, m, eps), rel=1e-8)
        assert binomial.tail(k, float(m), eps) == pytest.approx(stats.binom.sf(k, m, eps), rel=1e-8)


@pytest.mark.parametrize("arguments", [(2.5, 0.3, 0.1), (-1, 0.3, 0.1), (10, 1.5, 0.1), (10, 0.3, 0)])
def test_impossible_arguments_are_refused(arguments):
    with pytest.raises(ValueError, match="<="):
        binomial.max_errors(*arguments)


def test_missing_case_by_case_gives_the_binomial_law():
    counts = binomial.count_errors(10, 0.3, 50_000, np.random.default_rng(0))
    assert np.bincount(counts, minlength=11) / 50_000 == pytest.approx(stats.binom.pmf(range(11), 10, 0.3), abs=0.006)


@pytest.mark.parametrize(("m", "eps"), [(201, 0.3), (1000, 0.001), (100_000, 0.5), (65_536, 0.999)])
def test_halving_a_large_test_set_keeps_the_binomial_law(m, eps):
    counts = np.sort(binomial.count_errors(m, eps, 20_000, np.random.default_rng(0)))
    values = np.unique(counts)
    observed = np.searchsorted(counts, values, side="right") / len(counts)
    assert np.abs(observed - stats.binom.cdf(values, m, eps)).max() < 0.012
