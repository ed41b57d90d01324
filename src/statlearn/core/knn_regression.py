"""KNN regression on one input, with the inputs fixed and the noise redrawn."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from statlearn.core.arrays import Floats, batches
from statlearn.core.windows import Windows, running_totals

MAX_SCORED = 100


def nearest_windows(x: Floats, queries: Floats, k: int) -> Windows:
    """On a line, the k nearest are a run of the sorted `x`. It moves on where the next input beats its first."""
    start = np.searchsorted((x[: len(x) - k] + x[k:]) / 2, queries)
    return Windows(start, start + k)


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
    n, m = len(x), min(len(x), MAX_SCORED)
    scored = (2 * np.arange(m) + 1) * n // (2 * m)
    neighbourhoods = [nearest_windows(x, x[scored], k) for k in ks]
    # Fits and responses are both taken relative to f(x₀), so that small errors are not lost to rounding.
    miss_sums = np.zeros((len(ks), m))
    squares, train, test = np.zeros((3, len(ks)))
    for rows in batches(reps, n + m):
        noise = sigma * rng.standard_normal((rows.stop - rows.start, n + m))
        totals = running_totals(f + noise[:, :n])
        seen, fresh = noise[:, scored], noise[:, n:]
        for i, neighbours in enumerate(neighbourhoods):
            miss = neighbours.mean_from(totals) - f[scored]
            miss_sums[i] += miss.sum(axis=0)
            squares[i] += _sum_of_squares(miss)
            train[i] += _sum_of_squares(miss - seen)
            test[i] += _sum_of_squares(miss - fresh)
    bias2 = np.mean((miss_sums / reps) ** 2, axis=1)
    exact = np.array([np.mean((neighbours.mean(f) - f[scored]) ** 2) for neighbours in neighbourhoods])
    terms = np.array([bias2, squares / (reps * m) - bias2, train / (reps * m), test / (reps * m), exact])
    return KnnErrors(*np.where(terms > 1e-12, terms, 0))


def _sum_of_squares(values: Floats) -> float:
    return float(np.einsum("ij,ij", values, values))
