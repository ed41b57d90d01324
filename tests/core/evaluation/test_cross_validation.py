import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import LeaveOneOut, PredefinedSplit, cross_val_predict, cross_val_score
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor, NearestCentroid
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures
from statlearn.core.evaluation.cross_validation import fold_errors, hold_out_errors, k_fold_errors, leave_one_out_losses
from statlearn.core.evaluation.losses import misclassified, squared_error
from statlearn.core.evaluation.splits import fold_masks, shuffles
from statlearn.core.methods.base import AliasedColumn
from statlearn.core.methods.knn_classifier import KnnClassifier
from statlearn.core.methods.knn_regression import KnnRegression
from statlearn.core.methods.least_squares import LeastSquares
from statlearn.core.methods.natural_spline import NaturalSpline
from statlearn.core.methods.nearest_mean import NearestMean
from statlearn.core.methods.polynomial import Polynomial

RNG = np.random.default_rng(0)
X, Y = RNG.normal(size=(24, 4)), RNG.normal(size=24)
PLACES = shuffles(24, 2, RNG)


def absolute_error(y, predicted):
    return np.abs(y - predicted)


# Our method, a step of its path, and scikit-learn's model for that step.
each_method = pytest.mark.parametrize(
    ("method", "step", "reference", "x", "y", "loss"),
    [
        (LeastSquares(), 4, LinearRegression(), X, Y, squared_error),
        (LeastSquares(), 4, LinearRegression(), X, Y, absolute_error),
        (Polynomial(4), 2, make_pipeline(PolynomialFeatures(2), LinearRegression()), X[:, :1], Y, squared_error),
        (NaturalSpline(4), 1, LinearRegression(), X[:, :1], Y, squared_error),
        (KnnRegression(9), 2, KNeighborsRegressor(3), X, Y, squared_error),
        (KnnClassifier(9), 4, KNeighborsClassifier(5), X, Y > 0, misclassified),
        (NearestMean(), 0, NearestCentroid(), X, Y > 0, misclassified),
        (NearestMean(), 0, NearestCentroid(), X[:, :1], Y > 0, misclassified),
    ],
)


@each_method
@pytest.mark.parametrize("folds", [4, 5], ids=["equal folds", "unequal folds"])
def test_k_fold_matches_scikit_learn(method, step, reference, x, y, loss, folds):
    for places, errors in zip(PLACES, k_fold_errors(method, x, y, PLACES, folds, loss), strict=True):
        predicted = cross_val_predict(reference, x, y, cv=PredefinedSplit(places % folds))
        assert errors[step] == pytest.approx(loss(y, predicted).mean())


@each_method
def test_hold_out_matches_scikit_learn(method, step, reference, x, y, loss):
    training = PLACES[1] < 15
    predicted = reference.fit(x[training], y[training]).predict(x[~training])
    expected = loss(y[~training], predicted).mean()
    assert hold_out_errors(method, x, y, PLACES, 15, loss)[1, step] == pytest.approx(expected)


@each_method
def test_leave_one_out_matches_scikit_learn(method, step, reference, x, y, loss):
    predicted = cross_val_predict(reference, x, y, cv=LeaveOneOut())
    expected = loss(y, predicted).astype(float)
    assert leave_one_out_losses(method, x, y, loss)[:, step] == pytest.approx(expected)


def test_a_row_that_is_left_out_has_no_say_in_the_knots():
    x = X[:, :1]
    last = x.argmax()
    others = np.arange(24) != last
    predicted = NaturalSpline(5).fit(x[others], Y[others]).predict(x[[last]])
    assert leave_one_out_losses(NaturalSpline(5), x, Y)[last, -1] == pytest.approx((Y[last] - predicted[0]) ** 2)


def test_a_row_that_alone_settles_a_coefficient_cannot_be_left_out():
    with pytest.raises(AliasedColumn):
        leave_one_out_losses(LeastSquares(), np.eye(24)[:, :1], Y)


@pytest.mark.parametrize("folds", [1, 25])
def test_every_fold_needs_rows_inside_and_outside(folds):
    with pytest.raises(ValueError, match="folds"):
        k_fold_errors(LeastSquares(), X, Y, PLACES, folds)


def test_fold_errors_of_a_stack_of_data_sets_match_scikit_learn():
    x, rows = np.random.default_rng(0).normal(size=(3, 40)), np.arange(40)
    stacked = fold_errors(NearestMean(), x[..., None], rows < 20, fold_masks(rows, 5), misclassified)
    for feature, errors in zip(x, stacked[..., 0], strict=True):
        accuracy = cross_val_score(NearestCentroid(), feature[:, None], rows < 20, cv=PredefinedSplit(rows % 5))
        assert errors == pytest.approx(1 - accuracy)
