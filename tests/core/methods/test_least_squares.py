import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from statlearn.core.methods.base import AliasedColumn
from statlearn.core.methods.gradient_descent import GradientDescent
from statlearn.core.methods.least_squares import LeastSquares
from statlearn.core.methods.minimum_norm import MinimumNorm
from statlearn.core.methods.polynomial import Polynomial

RNG = np.random.default_rng(0)
X, Y = RNG.normal(size=(30, 5)), RNG.normal(size=30)
NEW_X, NEW_Y = RNG.normal(size=(20, 5)), RNG.normal(size=20)


@pytest.mark.parametrize("columns", range(1, 6))
def test_every_step_of_the_path_predicts_and_scores_as_if_fitted_alone(columns):
    alone = LinearRegression().fit(X[:, :columns], Y)
    predicted = alone.predict(NEW_X[:, :columns])
    assert LeastSquares().fit(X, Y).predict_path(NEW_X)[:, columns] == pytest.approx(predicted)

    models = LeastSquares().nested_models(X, NEW_X)
    coefficients = Y @ models.train
    train_mse = np.mean((Y - alone.predict(X[:, :columns])) ** 2)
    assert models.predict(coefficients, columns + 1) == pytest.approx(predicted)
    assert models.train_mse(coefficients, Y)[columns] == pytest.approx(train_mse)
    assert models.test_mse(coefficients, NEW_Y)[columns] == pytest.approx(np.mean((NEW_Y - predicted) ** 2))


def test_leverages_are_the_diagonal_of_the_hat_matrix():
    hat = LinearRegression().fit(X, np.eye(30)).predict(X)
    assert LeastSquares().leverages(X)[:, -1] == pytest.approx(hat.diagonal())


@pytest.mark.parametrize(
    ("method", "x", "column"),
    [
        (LeastSquares(), np.column_stack([X[:, :2], X[:, 0] - 3 * X[:, 1], X[:, 2]]), 3),
        (LeastSquares(), np.full((30, 1), 7.0), 1),
        (LeastSquares(), X[:4], 4),
        (Polynomial(3), np.arange(30.0)[:, None] % 3, 3),
        (Polynomial(1), np.ones((30, 1)), 1),
    ],
)
def test_an_aliased_column_is_named_and_gives_no_fit(method, x, column):
    with pytest.raises(AliasedColumn) as raised:
        method.fit(x, Y[: len(x)])
    assert raised.value.column == column


@pytest.mark.parametrize("degree", [0, 1, 8])
def test_polynomials_match_numpy_far_from_the_origin(degree):
    years, new = 2000 + 10 * X[:, 0], 2000 + 10 * NEW_X[:, 0]
    path = Polynomial(8).fit(years[:, None], Y).predict_path(new[:, None])
    assert path[:, degree] == pytest.approx(np.polynomial.Polynomial.fit(years, Y, degree)(new))


def test_minimum_norm_shares_a_coefficient_between_equal_columns():
    twice = X[:, [0, 0, 1]]
    first, second = LinearRegression(fit_intercept=False).fit(X[:, :2], Y).coef_
    assert MinimumNorm().fit(twice, Y).coefficients == pytest.approx([first / 2, first / 2, second])
    assert MinimumNorm().solver(twice) @ Y == pytest.approx([first / 2, first / 2, second])


def test_gradient_descent_matches_taking_the_steps():
    basis = np.linalg.qr(np.column_stack([np.ones(30), X])).Q
    coefficients = np.zeros(6)
    for fitted in GradientDescent(LeastSquares(), 0.3, 5).fit(X, Y).predict_path(X).T:
        coefficients += 0.3 * basis.T @ (Y - basis @ coefficients)
        assert fitted == pytest.approx(basis @ coefficients)
