import numpy as np
import pytest
from sklearn.metrics import mean_absolute_error, mean_pinball_loss, mean_squared_error
from statlearn.core.evaluation.losses import absolute_loss, squared_loss


@pytest.mark.parametrize("guess", [-1.0, 0.3, 2.0, 50.0])
def test_losses_match_scikit_learn(guess):
    y = np.sort(np.random.default_rng(0).exponential(size=101))
    same, c = np.full_like(y, guess), np.array(guess)
    assert squared_loss(y, c) == pytest.approx(mean_squared_error(y, same))
    assert absolute_loss(y, c) == pytest.approx(mean_absolute_error(y, same))
    assert absolute_loss(y, c, late_cost=4) == pytest.approx(5 * mean_pinball_loss(y, same, alpha=0.8))
