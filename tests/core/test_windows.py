import numpy as np
import pytest
from sklearn.neighbors import RadiusNeighborsRegressor

from statlearn.core.windows import standard_error, windows


def test_window_means_agree_with_scikit_learn():
    rng = np.random.default_rng(0)
    x, y, grid = np.sort(rng.uniform(0, 10, 200)), rng.normal(size=200), np.linspace(0, 10, 21)
    expected = RadiusNeighborsRegressor(radius=0.7).fit(x[:, None], y).predict(grid[:, None])
    assert windows(x, grid, 0.7).mean(y) == pytest.approx(expected)


def test_a_window_includes_both_ends_and_an_empty_one_has_no_mean():
    around = windows(np.array([1.0, 3.0, 4.0]), 2.0, np.array([0.5, 1.0]))
    assert around.count.tolist() == [0, 2]
    assert around.mean(np.array([10.0, 20.0, 90.0])) == pytest.approx([np.nan, 15], nan_ok=True)
    assert standard_error(2, around.count) == pytest.approx([np.nan, 2**0.5], nan_ok=True)
