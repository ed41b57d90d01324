import numpy as np
import pytest
from scipy.interpolate import RBFInterpolator
from statlearn.core.scenarios.crop_field import GRID, field_fits, true_yield
from statlearn.core.scenarios.even_points import even_points


@pytest.mark.parametrize("penalty", [0, 0.03, 3])
def test_reducible_error_is_the_bias_and_variance_of_a_linear_smoother(penalty):
    x = even_points(60, 2)
    weights = RBFInterpolator(x, np.eye(60), smoothing=penalty)(GRID)
    bias2 = np.mean((weights @ true_yield(x, True) - true_yield(GRID, True)) ** 2)
    variance = 1.5**2 * np.mean((weights**2).sum(axis=1))
    assert field_fits(0, 60, 1.5, True).reducible(penalty) == pytest.approx(bias2 + variance, rel=0.05)


def test_error_on_the_data_rises_from_zero_with_the_penalty():
    errors = [field_fits(0, 60, 1, True).train_mse(penalty) for penalty in (0, 0.001, 0.1, 10, np.inf)]
    assert errors[0] == pytest.approx(0, abs=1e-9)
    assert errors == sorted(errors)
