"""What every method promises, whatever it computes."""

import numpy as np
import pytest
from statlearn.core.methods.gradient_descent import GradientDescent
from statlearn.core.methods.knn_classifier import KnnClassifier
from statlearn.core.methods.knn_regression import KnnRegression
from statlearn.core.methods.least_squares import LeastSquares
from statlearn.core.methods.local_average import LocalAverage
from statlearn.core.methods.minimum_norm import MinimumNorm
from statlearn.core.methods.natural_spline import NaturalSpline
from statlearn.core.methods.nearest_mean import NearestMean
from statlearn.core.methods.polynomial import Polynomial
from statlearn.core.methods.thin_plate import ThinPlateSpline

# Each with its number of columns, and the length of its path.
REGRESSIONS = [
    (LeastSquares(), 3, 4),
    (MinimumNorm(), 3, 1),
    (Polynomial(3), 1, 4),
    (NaturalSpline(5), 1, 5),
    (GradientDescent(LeastSquares(), 0.1, 6), 2, 6),
    (KnnRegression(4), 1, 4),
    (KnnRegression(99), 2, 30),
    (LocalAverage(2, path=(1, 2)), 1, 2),
    (ThinPlateSpline(0.1, path=(9, 1, 0.1)), 2, 3),
]
CLASSIFIERS = [(KnnClassifier(5), 2, 5), (NearestMean(2, candidates=(2, 4)), 4, 2)]


@pytest.mark.parametrize(("method", "columns", "steps"), REGRESSIONS + CLASSIFIERS)
def test_the_path_ends_at_the_prediction(method, columns, steps):
    rng = np.random.default_rng(0)
    fit = method.fit(rng.random((30, columns)), rng.integers(2, size=30))
    new = rng.random((7, columns))
    assert fit.predict_path(new).shape == (7, steps)
    assert fit.predict_path(new)[:, -1] == pytest.approx(fit.predict(new))


@pytest.mark.parametrize(("method", "columns", "_steps"), REGRESSIONS)
def test_many_responses_are_fitted_as_if_one_by_one(method, columns, _steps):
    rng = np.random.default_rng(1)
    x, responses, new = rng.random((30, columns)), rng.normal(size=(3, 30)), rng.random((7, columns))
    one_by_one = np.array([method.fit(x, y).predict_path(new) for y in responses])
    assert method.fit(x, responses).predict_path(new) == pytest.approx(one_by_one)


@pytest.mark.parametrize("method", [Polynomial(2), NaturalSpline(3), LocalAverage(1)])
def test_a_method_of_one_input_refuses_two(method):
    with pytest.raises(ValueError, match="shape"):
        method.fit(np.arange(20.0).reshape(10, 2), np.zeros(10))
