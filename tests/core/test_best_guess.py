import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import mean_absolute_error, mean_pinball_loss, mean_squared_error

from statlearn.core.best_guess import absolute_loss, skewed_draws, squared_loss


@pytest.mark.parametrize("skew", [0, 0.5, 2, 3])
def test_draws_follow_the_pearson_distribution_of_that_skew(skew):
    draws = skewed_draws(np.random.default_rng(0), 20_000, skew)
    assert stats.kstest(draws, stats.pearson3(skew).cdf).statistic < 0.015


@pytest.mark.parametrize("guess", [-1.0, 0.3, 2.0, 50.0])
def test_losses_match_scikit_learn(guess):
    y = np.sort(np.random.default_rng(0).exponential(size=101))
    same, c = np.full_like(y, guess), np.array(guess)
    assert squared_loss(y, c) == pytest.approx(mean_squared_error(y, same))
    assert absolute_loss(y, c) == pytest.approx(mean_absolute_error(y, same))
    assert absolute_loss(y, c, late_cost=4) == pytest.approx(5 * mean_pinball_loss(y, same, alpha=0.8))
