"""How wrong KNN's probabilities are, against how much its labels lose, when only one of p inputs matters.

X is uniform on [-1, 1]^p, and η(x) = P(Y = 1 | X = x) depends on x₁ alone.
"""

from dataclasses import dataclass

import numpy as np

from statlearn.core.arrays import Bools, Floats, batches
from statlearn.core.neighbours import squared_distances
from statlearn.core.two_normals import logistic

STEEPNESS = 5


def true_eta(x1: Floats) -> Floats:
    """η = logistic(5 x₁), so the Bayes rule says 1 where x₁ > 0."""
    return logistic(STEEPNESS * x1)


def guessing_loss() -> float:
    """E|η - ½| = log(cosh(5/2)) / 5: both the error of η̂ = ½ and the excess risk of tossing a coin."""
    return float(np.log(np.cosh(STEEPNESS / 2)) / STEEPNESS)


def neighbour_share(queries: Floats, x: Floats, y: Bools, k: int) -> Floats:
    """η̂ = (1/k) Σ I(yᵢ = 1) over the k ≤ n nearest rows, for stacks of training sets. One k needs no sorting."""
    squares = squared_distances(queries, x)
    inside = squares <= np.partition(squares, k - 1, axis=-1)[..., k - 1 : k]
    counts = inside.astype(x.dtype) @ np.stack([y, np.ones_like(y)], axis=-1).astype(x.dtype)
    return np.asarray(counts[..., 0].astype(float) / counts[..., 1])


def estimates(rng: np.random.Generator, p: int, n: int, k: int, reps: int, tests: int) -> tuple[Floats, Floats]:
    """x₁ and η̂ at `tests` new inputs, evenly spaced in x₁, with a row for each of `reps` training sets of n ≥ k rows.

    Inputs are drawn a column at a time, so raising p only adds columns to the same data.
    """
    x1 = (np.arange(tests) + rng.random((reps, 1))) * 2 / tests - 1
    eta_hat = np.empty_like(x1)
    for batch in batches(reps, n * tests):
        stream, size = rng.spawn(1)[0], batch.stop - batch.start
        chance = stream.random((size, n))
        inputs = np.moveaxis(2 * stream.random((p, size, n + tests), dtype=np.float32) - 1, 0, -1)
        if p == 1:  # single precision is faster, but cannot tell apart neighbours as close as those on a line
            inputs = inputs.astype(float)
        x, new = inputs[:, :n], inputs[:, n:]
        new[..., 0] = x1[batch]
        eta_hat[batch] = neighbour_share(new, x, chance < true_eta(x[..., 0]), k)
    return x1, eta_hat


@dataclass(frozen=True)
class Losses:
    """Of the plug-in rule Ĉ = I(η̂ > ½), against the Bayes rule C* = I(η > ½)."""

    probability_error: float  # E|η̂ - η|
    confidence: float  # E|η̂ - ½|
    wrong_side: float  # P(Ĉ ≠ C*)
    error_rate: float  # R(Ĉ)
    bayes_error: float  # R(C*)
    weighted_mistakes: float  # E[|2η - 1| · I(Ĉ ≠ C*)], which the theory says is the excess risk

    @property
    def excess_risk(self) -> float:
        """R(Ĉ) - R(C*)."""
        return self.error_rate - self.bayes_error

    @property
    def bound(self) -> float:
        """2 E|η̂ - η|."""
        return 2 * self.probability_error


def wrong_side(eta: Floats, eta_hat: Floats) -> Bools:
    """I(Ĉ ≠ C*)."""
    return np.not_equal(eta_hat > 0.5, eta > 0.5)


def losses(eta: Floats, eta_hat: Floats) -> Losses:
    """Averages over test inputs, given η and η̂ at each."""
    wrong = wrong_side(eta, eta_hat)
    return Losses(
        probability_error=float(np.abs(eta_hat - eta).mean()),
        confidence=float(np.abs(eta_hat - 0.5).mean()),
        wrong_side=float(wrong.mean()),
        error_rate=float(np.where(eta_hat > 0.5, 1 - eta, eta).mean()),
        bayes_error=float(np.minimum(eta, 1 - eta).mean()),
        weighted_mistakes=float((np.abs(2 * eta - 1) * wrong).mean()),
    )
