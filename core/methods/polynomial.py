"""Polynomial regression on one input. The path runs over the degrees 0, 1, … `degree`."""

from dataclasses import dataclass

import numpy as np
from numpy.polynomial.legendre import legvander

from ..arrays import Floats
from .base import only_column
from .least_squares import Basis, LeastSquares


@dataclass(frozen=True)
class Polynomial(LeastSquares):
    degree: int

    def basis(self, x: Floats) -> Basis:
        """Legendre polynomials over the range of x span the same models as raw powers, and stay well conditioned."""
        low = only_column(x).min()
        width = np.ptp(x) or 1.0

        def columns(new: Floats) -> Floats:
            scaled = 2 * (only_column(new) - low) / width - 1
            return np.asarray(legvander(scaled, self.degree))

        return columns
