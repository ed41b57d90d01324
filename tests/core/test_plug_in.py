import numpy as np
import pytest
from scipy import integrate
from sklearn.neighbors import KNeighborsClassifier

from statlearn.core.plug_in import estimates, guessing_loss, losses, neighbour_share, true_eta


@pytest.mark.parametrize("k", [1, 8, 40])
def test_shares_match_scikit_learn_for_each_set_in_a_stack(k):
    rng = np.random.default_rng(0)
    x, y, new = rng.normal(size=(3, 40, 5)), rng.random((3, 40)) < 0.4, rng.normal(size=(3, 12, 5))
    expected = [KNeighborsClassifier(k).fit(x[i], y[i]).predict_proba(new[i])[:, 1] for i in range(3)]
    assert np.allclose(neighbour_share(new, x, y, k), expected)


@pytest.mark.parametrize("seed", range(5))
def test_the_identity_and_the_bound_hold_for_any_estimate(seed):
    result = losses(*np.random.default_rng(seed).random((2, 50)))
    assert result.excess_risk == pytest.approx(result.weighted_mistakes)
    assert 0 < result.excess_risk <= result.bound


def test_an_estimate_on_the_right_side_loses_nothing():
    result = losses(np.array([0.6, 0.1]), np.array([0.99, 0.49]))
    assert (result.excess_risk, result.probability_error) == (0, pytest.approx(0.39))


def test_one_neighbour_on_a_crowded_line_gives_only_zeros_and_ones():
    _, eta_hat = estimates(np.random.default_rng(0), p=1, n=2000, k=1, reps=5, tests=100)
    assert set(eta_hat.ravel()) == {0, 1}


def test_guessing_loss_is_the_mean_distance_from_a_half():
    assert guessing_loss() == pytest.approx(integrate.quad(lambda x: true_eta(x) - 0.5, 0, 1)[0])
