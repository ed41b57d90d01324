"""Least squares by gradient descent, stopped early. The path runs over the steps 1, 2, … `steps`."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from .least_squares import LeastSquares, LeastSquaresFit


def share_converged(rate: float, steps: Floats | float) -> Floats:
    """Descending ½‖y − Qc‖² from c = 0, with Q orthonormal, reaches 1 − (1 − rate)^steps of the solution."""
    return 1 - np.power(1 - rate, steps)


@dataclass(frozen=True)
class GradientDescentFit:
    converged: LeastSquaresFit
    rate: float
    steps: int

    def predict(self, x: Floats) -> Floats:
        return share_converged(self.rate, self.steps) * self.converged.predict(x)

    def predict_path(self, x: Floats) -> Floats:
        shares = share_converged(self.rate, np.arange(1.0, self.steps + 1))
        return shares * self.converged.predict(x)[..., None]


@dataclass(frozen=True)
class GradientDescent:
    """On the orthonormal columns of `model`."""

    model: LeastSquares
    rate: float
    steps: int

    def fit(self, x: Floats, y: Floats) -> GradientDescentFit:
        return GradientDescentFit(self.model.fit(x, y), self.rate, self.steps)
