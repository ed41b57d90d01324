import numpy as np
import pytest
from statlearn.core.evaluation.plug_in import plug_in_losses


@pytest.mark.parametrize("seed", range(5))
def test_the_identity_and_the_bound_hold_for_any_estimate(seed):
    result = plug_in_losses(*np.random.default_rng(seed).random((2, 50)))
    assert result.excess_risk == pytest.approx(result.weighted_mistakes)
    assert 0 < result.excess_risk <= result.bound


def test_an_estimate_on_the_right_side_loses_nothing():
    result = plug_in_losses(np.array([0.6, 0.1]), np.array([0.99, 0.49]))
    assert (result.excess_risk, result.probability_error) == (0, pytest.approx(0.39))
