"""Least squares. The path adds one column of the design at a time, starting from the constant."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..arrays import Floats
from ..caching import cached_by_content
from .nested import NestedModels, factorise, orthonormal_columns

Basis = Callable[[Floats], Floats]  # from inputs to the rows of a design


@dataclass(frozen=True)
class LeastSquaresFit:
    basis: Basis
    r: Floats
    effects: Floats  # Qᵀy: the coefficients of the orthonormal columns

    def predict(self, x: Floats) -> Floats:
        return self.effects @ orthonormal_columns(self.basis(x), self.r).T

    def predict_path(self, x: Floats) -> Floats:
        terms = self.effects[..., None, :] * orthonormal_columns(self.basis(x), self.r)
        return np.cumsum(terms, axis=-1)


@dataclass(frozen=True)
class LeastSquares:
    """On an intercept and the columns of x. A subclass gives another `basis`, and has the rest for nothing."""

    # Whether the functions on offer are the same whichever rows train. Cross-validation's shortcuts need that.
    has_fixed_span: ClassVar[bool] = True

    def basis(self, x: Floats) -> Basis:
        """The basis to use when these are the training inputs."""
        return with_intercept

    def fit(self, x: Floats, y: Floats) -> LeastSquaresFit:
        basis, q, r = _factorised(self, x)
        return LeastSquaresFit(basis, r, y @ q)

    def nested_models(self, x: Floats, test_x: Floats) -> NestedModels:
        """The whole path before any y is seen, for scoring thousands of responses at the same inputs."""
        basis = self.basis(x)
        return NestedModels.of(basis(x), basis(test_x))

    def leverages(self, x: Floats) -> Floats:
        """[row, step]: hᵢ = xᵢᵀ(XᵀX)⁻¹xᵢ, the weight of yᵢ in its own fitted value."""
        _basis, q, _r = _factorised(self, x)
        return np.cumsum(q**2, axis=1)


def with_intercept(x: Floats) -> Floats:
    return np.column_stack([np.ones(len(x)), x])


@cached_by_content(size=4)
def _factorised(method: LeastSquares, x: Floats) -> tuple[Basis, Floats, Floats]:
    basis = method.basis(x)
    q, r = factorise(basis(x))
    return basis, q, r
