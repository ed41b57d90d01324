import numpy as np
import pytest
from scipy.stats import qmc
from statlearn.core.scenarios.even_points import even_points


@pytest.mark.parametrize("p", [1, 2])
def test_points_are_nested_and_more_even_than_random_ones(p):
    points = even_points(200, p)
    assert np.array_equal(points[:50], even_points(50, p))
    random = [qmc.discrepancy(np.random.default_rng(seed).random((200, p))) for seed in range(10)]
    assert qmc.discrepancy(points) < min(random)
