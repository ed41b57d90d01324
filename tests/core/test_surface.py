import numpy as np
import pytest
from scipy.interpolate import RBFInterpolator

from statlearn.core.even_points import even_points
from statlearn.core.surface import GRID, height, survey


@pytest.mark.parametrize("penalty", [0, 0.03, 3])
def test_reducible_error_is_the_bias_and_variance_of_a_linear_smoother(penalty):
    x = even_points(60, 2)
    weights = RBFInterpolator(x, np.eye(60), smoothing=penalty)(GRID)
    bias2 = np.mean((weights @ height(x, True) - height(GRID, True)) ** 2)
    variance = 1.5**2 * np.mean((weights**2).sum(axis=1))
    assert survey(0, 60, 1.5, True).reducible(penalty) == pytest.approx(bias2 + variance, rel=0.05)


def test_error_on_the_data_rises_from_zero_with_the_penalty():
    errors = [survey(0, 60, 1, True).train_mse(penalty) for penalty in (0, 0.001, 0.1, 10, np.inf)]
    assert errors[0] == pytest.approx(0, abs=1e-9)
    assert errors == sorted(errors)
