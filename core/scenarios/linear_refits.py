"""Least squares on normal predictors, of which nine matter, refitted as the noise is redrawn."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, batches
from ..methods.least_squares import LeastSquares

MAX_D = 50
TRUE_D = 10  # the intercept and nine predictors that matter; the later ones are unrelated to y
NEW_INPUTS = 1000


@dataclass(frozen=True)
class LinearErrors:
    """Mean errors of the models with d = 1, 2, … coefficients, at index d − 1."""

    train: Floats
    in_sample: Floats  # fresh responses at the training inputs
    new_inputs: Floats
    picked_gap: Floats  # in-sample minus training error, when the d − 1 predictors are those that fit y best


def linear_errors(rng: np.random.Generator, n: int, sigma: float, signal: float, reps: int) -> LinearErrors:
    """Draw standard normal predictors once, then `reps` pairs of responses. `signal` is the standard deviation of f.

    Picking chooses among the orthogonalised predictors, where the best subset is that of the largest coefficients.
    """
    size = min(n, MAX_D)
    x = rng.standard_normal((n + NEW_INPUTS, size - 1))
    weights = np.linspace(2, 1, TRUE_D - 1)
    f = x[:, : TRUE_D - 1] @ (signal * weights / np.linalg.norm(weights))
    models = LeastSquares().nested_models(x[:n], x[n:])
    sums = np.zeros((4, size))
    for rows in batches(reps, 2 * n):
        seen, fresh = f[:n] + sigma * rng.standard_normal((2, rows.stop - rows.start, n))
        coefficients = seen @ models.train
        train = models.train_mse(coefficients, seen)
        in_sample = models.train_mse(coefficients, fresh)
        new_inputs = sigma**2 + models.test_mse(coefficients, f[n:])
        picked_gap = _gaps_of_best_subsets(in_sample - train, coefficients)
        sums += [errors.sum(axis=0) for errors in (train, in_sample, new_inputs, picked_gap)]
    return LinearErrors(*sums / reps)


def _gaps_of_best_subsets(gaps: Floats, coefficients: Floats) -> Floats:
    """Orthonormal columns each add their own amount to the gap, so adding them in another order only reorders those."""
    strength = np.abs(coefficients)
    strength[:, 0] = np.inf  # the intercept is always in
    strongest_first = np.argsort(-strength, axis=1)
    added = np.diff(gaps, axis=1, prepend=0)
    return np.cumsum(np.take_along_axis(added, strongest_first, axis=1), axis=1)
