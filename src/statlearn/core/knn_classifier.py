"""KNN classification for every K at once, judged in populations where η(x) = P(Y = 1 | X = x) is known."""

from dataclasses import dataclass

import numpy as np

from statlearn.core.arrays import Bools, Floats, batches
from statlearn.core.even_points import even_points
from statlearn.core.neighbours import nearest, running_means


def class_shares(queries: Floats, x: Floats, y: Bools, k: int) -> Floats:
    """η̂ = (1/K) Σ I(yᵢ = 1) over each query's K nearest rows of x, in column K - 1, for K up to min(k, n)."""
    return running_means(y.astype(float)[nearest(queries, x, k)])


def majority(shares: Floats) -> Bools:
    """I(η̂ > ½) for each column of `class_shares`. A tied vote goes to the nearest neighbour."""
    votes: Bools = (shares > 0.5) | ((shares == 0.5) & (shares[..., :1] == 1))
    return votes


def summed_errors(queries: Floats, eta: Floats, x: Floats, y: Bools) -> Floats:
    """Σ P(vote ≠ Y) over the queries, for K = 1 to n: each adds 1 - η on a vote for 1, and η on a vote for 0.

    With observed labels in place of η it counts the mistakes.
    """
    total = np.full(len(x), eta.sum())
    for rows in batches(len(queries), len(x)):
        total += (1 - 2 * eta[rows]) @ majority(class_shares(queries[rows], x, y, len(x)))
    return total


@dataclass(frozen=True)
class Coast:
    """X is uniform on the unit square. Class 1 lives above a wavy line, and class 0 below it.

    On each side a share `overlap` ≤ ½ of the points has the other side's class, so that share is the Bayes error.
    """

    overlap: float

    @staticmethod
    def boundary(x1: Floats) -> Floats:
        """The x₂ of the Bayes boundary."""
        return 0.5 + 0.25 * np.sin(3 * np.pi * (x1 - 0.5))

    def eta(self, x: Floats) -> Floats:
        """1 - overlap above the boundary, and overlap below it."""
        return np.where(x[:, 1] > self.boundary(x[:, 0]), 1 - self.overlap, self.overlap)

    def sample(self, rng: np.random.Generator, n: int) -> tuple[Floats, Bools]:
        x = rng.random((n, 2))
        return x, rng.random(n) < self.eta(x)


def error_rates(
    rng: np.random.Generator, coast: Coast, samples: list[tuple[Floats, Bools]], units: Floats, tests: int
) -> tuple[Floats, Floats]:
    """Training and test error rates for K = 1 to n, averaged over samples that are each tested at `tests` new inputs.

    Distances are measured after multiplying the inputs by `units`. A training point is its own first neighbour.
    """
    train, test = [], []
    for x, y in samples:
        new = (even_points(tests, 2) + rng.random(2)) % 1  # the random shift makes each point uniform
        train.append(summed_errors(x * units, y.astype(float), x * units, y) / len(x))
        test.append(summed_errors(new * units, coast.eta(new), x * units, y) / tests)
    return np.mean(train, axis=0), np.mean(test, axis=0)
