import numpy as np
import pytest
from statlearn.core.evaluation.bias_variance import point_error


def test_point_error_by_hand():
    error = point_error(np.array([1.0, 2.0, 6.0]), 1.0)
    assert (error.mean, error.bias2, error.variance, error.mse) == pytest.approx((3, 4, 14 / 3, 26 / 3))
