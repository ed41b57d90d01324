"""Two classes, where only one of p inputs matters.

X is uniform on [-1, 1]^p, and η(x) = P(Y = 1 | X = x) depends on x₁ alone.
"""

import numpy as np

from ..arrays import Floats, batches
from ..log_odds import logistic
from ..methods.knn_classifier import KnnClassifier

STEEPNESS = 5


def true_eta(x1: Floats) -> Floats:
    """η = logistic(5 x₁), so the Bayes rule says 1 where x₁ > 0."""
    return logistic(STEEPNESS * x1)


def guessing_loss() -> float:
    """E|η - ½| = log(cosh(5/2)) / 5: both the error of η̂ = ½ and the excess risk of tossing a coin."""
    return float(np.log(np.cosh(STEEPNESS / 2)) / STEEPNESS)


def knn_estimates(rng: np.random.Generator, p: int, n: int, k: int, reps: int, tests: int) -> tuple[Floats, Floats]:
    """x₁ and η̂ at `tests` new inputs, evenly spaced in x₁, with a row for each of `reps` training sets of n ≥ k rows.

    Inputs are drawn a column at a time, so raising p only adds columns to the same data.
    """
    x1 = (np.arange(tests) + rng.random((reps, 1))) * 2 / tests - 1
    eta_hat = np.empty_like(x1)
    for batch in batches(reps, n * tests):
        stream = rng.spawn(1)[0]
        size = batch.stop - batch.start
        chance = stream.random((size, n))
        inputs = np.moveaxis(2 * stream.random((p, size, n + tests), dtype=np.float32) - 1, 0, -1)
        if p == 1:  # single precision is faster, but cannot tell apart neighbours as close as those on a line
            inputs = inputs.astype(float)
        x = inputs[:, :n]
        y = chance < true_eta(x[..., 0])
        new_x = inputs[:, n:]
        new_x[..., 0] = x1[batch]
        eta_hat[batch] = KnnClassifier(k).fit(x, y).predict_share(new_x)
    return x1, eta_hat
