import numpy as np
import pytest
from scipy.integrate import quad
from sklearn.linear_model import LinearRegression
from statlearn.core.scenarios.bicycle_hires import (
    HOTTEST,
    POWERS,
    HiresModel,
    features,
    hires,
    mean_reducible,
    training_and_fresh_days,
)


def test_the_fit_is_polynomial_least_squares():
    days, fresh = training_and_fresh_days(0)
    powers = np.vander(days.x[:40] / HOTTEST, POWERS)
    expected = LinearRegression().fit(powers, days.y(2)[:40]).predict(np.vander(fresh.x / HOTTEST, POWERS))
    assert np.allclose(fresh.features @ HiresModel(POWERS).fit(days, 40, 2), expected)


@pytest.mark.parametrize("powers", [2, POWERS])
def test_reducible_error_is_the_integrated_squared_gap(powers):
    model = HiresModel(powers)
    fitted = model.fit(training_and_fresh_days(1)[0], 30, 2)
    integral = quad(lambda x: (hires(x) - features(np.array([x]))[0] @ fitted) ** 2, 0, HOTTEST)[0]
    assert model.reducible(fitted, 2) == pytest.approx(integral / HOTTEST)


@pytest.mark.parametrize(
    ("model", "coefficients"),
    [(HiresModel(POWERS), 6), (HiresModel(POWERS, weather=True), 7), (HiresModel(POWERS, coins=True), 10)],
)
def test_each_coefficient_costs_the_noise_variance_over_n(model, coefficients):
    assert mean_reducible(0, model, 1000, 2) == pytest.approx(coefficients * model.irreducible(2) / 1000, rel=0.12)
