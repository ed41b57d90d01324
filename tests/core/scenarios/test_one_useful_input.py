import numpy as np
import pytest
from scipy import integrate
from statlearn.core.scenarios.one_useful_input import guessing_loss, knn_estimates, true_eta


def test_one_neighbour_on_a_crowded_line_gives_only_zeros_and_ones():
    _, eta_hat = knn_estimates(np.random.default_rng(0), p=1, n=2000, k=1, reps=5, tests=100)
    assert set(eta_hat.ravel()) == {0, 1}


def test_guessing_loss_is_the_mean_distance_from_a_half():
    assert guessing_loss() == pytest.approx(integrate.quad(lambda x: true_eta(x) - 0.5, 0, 1)[0])
