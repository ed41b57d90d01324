import numpy as np
import pytest
from scipy import stats
from statlearn.core.scenarios.skewed import skewed_draws


@pytest.mark.parametrize("skew", [0, 0.5, 2, 3])
def test_draws_follow_the_pearson_distribution_of_that_skew(skew):
    draws = skewed_draws(np.random.default_rng(0), 20_000, skew)
    assert stats.kstest(draws, stats.pearson3(skew).cdf).statistic < 0.015
