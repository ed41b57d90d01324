"""Two classes in the plane, on either side of a wavy line."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats
from .even_points import even_points


@dataclass(frozen=True)
class Coast:
    """X is uniform on the unit square. Class 1 lives above the line, and class 0 below it.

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

    def test_set(self, rng: np.random.Generator, n: int) -> tuple[Floats, Floats]:
        """Evenly spread inputs, and η at each."""
        x = (even_points(n, 2) + rng.random(2)) % 1  # the random shift makes each point uniform
        return x, self.eta(x)
