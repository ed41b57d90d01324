"""Least squares on the columns as they are, even if some are aliased: of the best fits, the shortest coefficients."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats


@dataclass(frozen=True)
class MinimumNormFit:
    coefficients: Floats  # [..., column]

    def predict(self, x: Floats) -> Floats:
        return self.coefficients @ x.T

    def predict_path(self, x: Floats) -> Floats:
        return self.predict(x)[..., None]


@dataclass(frozen=True)
class MinimumNorm:
    def fit(self, x: Floats, y: Floats) -> MinimumNormFit:
        responses = y.reshape(-1, len(x)).T
        coefficients = np.linalg.lstsq(x, responses)[0].T
        return MinimumNormFit(coefficients.reshape(*y.shape[:-1], -1))

    def solver(self, x: Floats) -> Floats:
        """(XᵀX)⁺Xᵀ, which turns any y into its coefficients. For columns of like size only: XᵀX squares the spread."""
        return np.linalg.pinv(x.T @ x, rcond=1e-10, hermitian=True) @ x.T
