import numpy as np
import pytest
from sklearn.neighbors import RadiusNeighborsRegressor
from statlearn.core.methods.local_average import LocalAverage, standard_error


def test_window_means_agree_with_scikit_learn():
    rng = np.random.default_rng(0)
    x, y, grid = rng.uniform(0, 10, (200, 1)), rng.normal(size=200), np.linspace(0, 10, 21)[:, None]
    expected = RadiusNeighborsRegressor(radius=0.7).fit(x, y).predict(grid)
    assert LocalAverage(0.7).fit(x, y).predict(grid) == pytest.approx(expected)


def test_a_window_includes_both_ends_and_an_empty_one_has_no_mean():
    fit = LocalAverage(1, path=(0.5, 1)).fit(np.array([[1.0], [3.0], [4.0]]), np.array([10.0, 20.0, 90.0]))
    point = np.array([[2.0]])
    assert fit.counts(point).tolist() == [[0, 2]]
    assert fit.predict_path(point)[0] == pytest.approx([np.nan, 15], nan_ok=True)
    assert standard_error(2, fit.counts(point)[0]) == pytest.approx([np.nan, 2**0.5], nan_ok=True)
