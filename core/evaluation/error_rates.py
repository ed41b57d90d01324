"""Error rates along the path of any two-class method, where η(x) = P(Y = 1 | X = x) is known at the test inputs."""

from collections.abc import Iterable

import numpy as np

from ..arrays import Bools, Floats, batches
from ..methods.base import Fit, Method


def error_rates(
    method: Method, training_sets: Iterable[tuple[Floats, Bools]], test_sets: Iterable[tuple[Floats, Floats]]
) -> tuple[Floats, Floats]:
    """Training and test error rates, averaged over training sets (x, y) that each have a test set (x, η)."""
    train = []
    test = []
    for (x, y), (new_x, eta) in zip(training_sets, test_sets, strict=True):
        fit = method.fit(x, y)
        train.append(_error_rate(fit, x, y.astype(float), len(x)))
        test.append(_error_rate(fit, new_x, eta, len(x)))
    return np.mean(train, axis=0), np.mean(test, axis=0)


def _error_rate(fit: Fit, x: Floats, eta: Floats, training_rows: int) -> Floats:
    """The mean of P(prediction ≠ Y), which is 1 - η on saying 1 and η on saying 0. Labels can stand in for η."""
    errors = eta.sum()  # of saying 0 everywhere
    for rows in batches(len(x), training_rows):
        errors = errors + (1 - 2 * eta[rows]) @ fit.predict_path(x[rows])
    return np.asarray(errors / len(x))
