"""KNN regression on one input, with the inputs fixed and the noise redrawn."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, batches
from ..methods.knn_regression import KnnRegression

MAX_SCORED = 100


@dataclass(frozen=True)
class KnnErrors:
    """One entry for each K, averaged over the scored inputs."""

    bias2: Floats
    variance: Floats
    train_mse: Floats
    test_mse: Floats  # measured on fresh responses at the same inputs
    exact_bias2: Floats  # (f(x₀) − the mean of f over the K neighbours)²


def knn_errors(rng: np.random.Generator, x: Floats, f: Floats, ks: Sequence[int], sigma: float, reps: int) -> KnnErrors:
    """Refit KNN to `reps` draws of y = f + ε at the sorted, distinct `x`. Every K is at most n, and shares the draws.

    Fits are scored at the training inputs, or at `MAX_SCORED` of them, evenly spread; each is its own neighbour.
    """
    n = len(x)
    m = min(n, MAX_SCORED)
    scored = (2 * np.arange(m) + 1) * n // (2 * m)
    inputs = x[:, None]
    method = KnnRegression(max(ks))
    # Fits and responses are both taken relative to f(x₀), so that small errors are not lost to rounding.
    miss_sums = np.zeros((len(ks), m))
    squares, train, test = np.zeros((3, len(ks)))
    for rows in batches(reps, n + m):
        noise = sigma * rng.standard_normal((rows.stop - rows.start, n + m))
        fit = method.fit_on_line(inputs, f + noise[:, :n])
        seen = noise[:, scored]
        fresh = noise[:, n:]
        for i, k in enumerate(ks):
            miss = fit.predict_with(k, inputs[scored]) - f[scored]
            miss_sums[i] += miss.sum(axis=0)
            squares[i] += _sum_of_squares(miss)
            train[i] += _sum_of_squares(miss - seen)
            test[i] += _sum_of_squares(miss - fresh)
    bias2 = np.mean((miss_sums / reps) ** 2, axis=1)
    noiseless = method.fit_on_line(inputs, f)
    exact_misses = np.array([noiseless.predict_with(k, inputs[scored]) - f[scored] for k in ks])
    return KnnErrors(
        bias2=_without_rounding(bias2),
        variance=_without_rounding(squares / (reps * m) - bias2),
        train_mse=_without_rounding(train / (reps * m)),
        test_mse=_without_rounding(test / (reps * m)),
        exact_bias2=_without_rounding(np.mean(exact_misses**2, axis=1)),
    )


def _sum_of_squares(values: Floats) -> float:
    return float(np.einsum("ij,ij", values, values))


def _without_rounding(errors: Floats) -> Floats:
    return np.where(errors > 1e-12, errors, 0)
