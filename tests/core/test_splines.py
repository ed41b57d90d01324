import numpy as np
import pytest
from scipy.interpolate import CubicSpline
from sklearn.linear_model import LinearRegression

from statlearn.core.nested import NestedModels
from statlearn.core.splines import TEST_INPUTS, even_inputs, nested_knots, spline_models


def test_every_nested_model_scores_as_if_fitted_alone():
    rng = np.random.default_rng(0)
    x, x_test = rng.normal(size=(30, 6)), rng.normal(size=(20, 6))
    y, y_test = rng.normal(size=30), rng.normal(size=20)
    models = NestedModels.of(x, x_test)
    coefficients = y @ models.train
    for d in range(1, 7):
        fit = LinearRegression(fit_intercept=False).fit(x[:, :d], y)
        predicted = fit.predict(x_test[:, :d])
        assert models.predict(coefficients, d) == pytest.approx(predicted)
        assert models.train_mse(coefficients, y)[d - 1] == pytest.approx(np.mean((y - fit.predict(x[:, :d])) ** 2))
        assert models.test_mse(coefficients, y_test)[d - 1] == pytest.approx(np.mean((y_test - predicted) ** 2))


@pytest.mark.parametrize(("n", "df"), [(10, 10), (25, 25), (40, 2), (40, 7), (2000, 25)])
def test_splines_match_least_squares_on_scipys_natural_splines(n, df):
    x, y = even_inputs(n), np.random.default_rng(n).normal(size=n)
    basis = CubicSpline(np.sort(nested_knots(x, df)), np.eye(df), bc_type="natural")
    inside = (x[0] <= TEST_INPUTS) & (x[-1] >= TEST_INPUTS)  # scipy does not continue a natural spline as a line
    expected = basis(TEST_INPUTS[inside]) @ np.linalg.lstsq(basis(x), y)[0]
    models = spline_models(n)
    assert models.predict(y @ models.train, df)[inside] == pytest.approx(expected, abs=1e-7)


def test_variance_stays_near_df_over_n_even_when_df_reaches_n():
    for n in range(10, 60):
        models = spline_models(n)
        assert np.cumsum((models.test**2).mean(axis=0)) == pytest.approx(models.sizes / n, rel=0.15)
