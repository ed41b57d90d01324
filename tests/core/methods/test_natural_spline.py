import numpy as np
import pytest
from scipy.interpolate import CubicSpline
from statlearn.core.methods.base import AliasedColumn
from statlearn.core.methods.natural_spline import NaturalSpline, nested_knots

RNG = np.random.default_rng(0)
INPUTS = {
    "even": np.linspace(0, 1, 25),
    "many": RNG.random(2000),
    "skewed": RNG.lognormal(size=300),
    "tied": RNG.integers(40, size=200),
    "far from zero": 1e9 + 1000 * RNG.normal(size=100),
}


@pytest.mark.parametrize("df", [2, 7, 25])
@pytest.mark.parametrize("inputs", INPUTS)
def test_splines_match_least_squares_on_scipys_natural_splines(inputs, df):
    x = INPUTS[inputs]
    y = np.random.default_rng(df).normal(size=len(x))
    basis = CubicSpline(np.sort(nested_knots(np.unique(x), df)), np.eye(df), bc_type="natural")
    new = np.linspace(x.min(), x.max(), 50)
    expected = basis(new) @ np.linalg.lstsq(basis(x), y)[0]
    path = NaturalSpline(25).fit(x[:, None], y).predict_path(new[:, None])
    assert path[:, df - 1] == pytest.approx(expected, abs=1e-5)


def test_a_spline_goes_on_as_a_line_beyond_the_data():
    x = INPUTS["even"]
    fit = NaturalSpline(6).fit(x[:, None], np.sin(6 * x))
    for outside in ([-2.0, -1.0, 0.0], [1.0, 2.0, 3.0]):
        assert np.diff(fit.predict(np.array(outside)[:, None]), 2) == pytest.approx(0, abs=1e-9)


def test_one_degree_of_freedom_is_the_mean():
    x = np.array([[1.0], [2.0], [4.0]])
    assert NaturalSpline(1).fit(x, np.array([1.0, 2.0, 6.0])).predict(x) == pytest.approx([3, 3, 3])


def test_there_cannot_be_more_knots_than_distinct_inputs():
    with pytest.raises(AliasedColumn):
        NaturalSpline(4).fit(np.arange(30.0)[:, None] % 3, np.zeros(30))
