import numpy as np
import pytest
from scipy.interpolate import RBFInterpolator
from sklearn.linear_model import LinearRegression
from statlearn.core.methods.thin_plate import MOST_KNOTS, ThinPlateSpline
from statlearn.core.scenarios.even_points import even_points

TARGETS = np.random.default_rng(0).random((50, 2))


def fit(n, penalty):
    x = even_points(n, 2)
    y = np.sin(4 * x[:, 0]) * x[:, 1] + np.random.default_rng(n).normal(0, 0.2, n)
    return x, y, ThinPlateSpline(penalty).fit(x, y).predict(TARGETS)


@pytest.mark.parametrize("n", [10, 60, MOST_KNOTS])
@pytest.mark.parametrize("penalty", [0, 0.01, 5])
def test_the_spline_matches_scipy(n, penalty):
    x, y, fitted = fit(n, penalty)
    assert fitted == pytest.approx(RBFInterpolator(x, y, smoothing=penalty)(TARGETS), abs=1e-6)


def test_fewer_knots_than_points_stay_near_the_full_spline():
    x, y, fitted = fit(500, 0.1)
    assert fitted == pytest.approx(RBFInterpolator(x, y, smoothing=0.1)(TARGETS), abs=0.04)


@pytest.mark.parametrize("n", [10, 500])
def test_an_infinite_penalty_gives_the_least_squares_plane(n):
    x, y, fitted = fit(n, np.inf)
    assert fitted == pytest.approx(LinearRegression().fit(x, y).predict(TARGETS))


@pytest.mark.parametrize("p", [1, 3])
def test_any_number_of_columns_and_repeated_rows_match_scipy(p):
    rng = np.random.default_rng(0)
    x, y, new = rng.normal(size=(20, p))[np.arange(30) % 20], rng.normal(size=30), rng.normal(size=(9, p))
    expected = RBFInterpolator(x, y, smoothing=0.5)(new)
    assert ThinPlateSpline(0.5).fit(x, y).predict(new) == pytest.approx(expected, abs=1e-6)
