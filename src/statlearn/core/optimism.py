"""How far the training error of least squares falls short of its error on fresh responses at the same inputs."""

from dataclasses import dataclass

import numpy as np

from statlearn.core.arrays import Floats, batches
from statlearn.core.nested import NestedModels

MAX_D = 50
TRUE_D = 10  # the intercept and nine predictors that matter; the later ones are unrelated to y
NEW_INPUTS = 1000


def optimism(trace: Floats, n: int, sigma: float) -> Floats:
    """ω = 2σ² tr(S)/n, for ŷ = Sy with S fixed by the inputs, and uncorrelated noise of variance σ²."""
    return 2 * sigma**2 * trace / n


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
    x = np.column_stack([np.ones(n + NEW_INPUTS), rng.standard_normal((n + NEW_INPUTS, size - 1))])
    weights = np.linspace(2, 1, TRUE_D - 1)
    f = x[:, 1:TRUE_D] @ (signal * weights / np.linalg.norm(weights))
    models = NestedModels.of(x[:n], x[n:])
    sums = np.zeros((4, size))
    for rows in batches(reps, 2 * n):
        seen, fresh = f[:n] + sigma * rng.standard_normal((2, rows.stop - rows.start, n))
        coefficients = seen @ models.train
        train, in_sample = models.train_mse(coefficients, seen), models.train_mse(coefficients, fresh)
        new_inputs = sigma**2 + models.test_mse(coefficients, f[n:])
        sums += [
            errors.sum(axis=0) for errors in (train, in_sample, new_inputs, _picked(in_sample - train, coefficients))
        ]
    return LinearErrors(*sums / reps)


def _picked(gaps: Floats, coefficients: Floats) -> Floats:
    """Orthonormal columns each add their own amount to the gap, so adding them in another order only reorders those."""
    strength = np.abs(coefficients)
    strength[:, 0] = np.inf  # the intercept is always in
    added = np.diff(gaps, axis=1, prepend=0)
    return np.cumsum(np.take_along_axis(added, np.argsort(-strength, axis=1), axis=1), axis=1)
