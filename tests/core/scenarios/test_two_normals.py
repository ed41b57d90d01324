import numpy as np
import pytest
from scipy import integrate, stats
from statlearn.core.evaluation.losses import best_threshold
from statlearn.core.scenarios.two_normals import TwoNormals


@pytest.mark.parametrize(("gap", "sigma", "prior"), [(2, 1, 0.5), (1, 2, 0.2), (3, 0.7, 0.99), (0, 1, 0.3)])
def test_bayes_error_is_the_area_under_the_lower_weighted_density(gap, sigma, prior):
    x = np.linspace(-20, 20, 40_001)
    zero, one = (1 - prior) * stats.norm.pdf(x, -gap / 2, sigma), prior * stats.norm.pdf(x, gap / 2, sigma)
    world = TwoNormals(gap, sigma, prior)
    assert world.bayes_error() == pytest.approx(integrate.trapezoid(np.minimum(zero, one), x), abs=1e-6)
    assert np.allclose(world.weighted_densities(x), (zero, one))
    assert np.allclose(world.eta(x), one / (zero + one))


@pytest.mark.parametrize("cost", [0.25, 1, 9])
def test_no_threshold_is_cheaper_than_the_best_one(cost):
    thresholds = np.arange(1, 100) / 100
    risks = TwoNormals(1.5, 1, 0.3).risk(thresholds, cost)
    assert thresholds[risks.argmin()] == pytest.approx(best_threshold(cost))


def test_identical_classes_leave_a_coin_toss():
    assert TwoNormals(0, 1, 0.5).bayes_error() == 0.5
