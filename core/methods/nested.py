"""Least squares on the first 1, 2, 3, … columns of a design, all solved by one QR factorisation."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from .base import AliasedColumn

# A column is aliased if less than this share of its length lies outside the span of those before it.
ALIASED = 1e-12


def factorise(design: Floats) -> tuple[Floats, Floats]:
    """Q and R, for a design whose columns are linearly independent."""
    q, r = np.linalg.qr(design)
    rows, columns = design.shape
    lengths = np.linalg.norm(r[:, :rows], axis=0)
    aliased = np.abs(r.diagonal()) <= ALIASED * lengths
    if aliased.any():
        raise AliasedColumn(int(aliased.argmax()))
    if rows < columns:
        raise AliasedColumn(rows)
    return q, r


def orthonormal_columns(design: Floats, r: Floats) -> Floats:
    """XR⁻¹: the functions that are Q at the training rows, at any rows."""
    return np.linalg.solve(r.T, design.T).T


@dataclass(frozen=True)
class NestedModels:
    """A basis that is orthonormal on the training inputs, and the same functions at the test inputs.

    The model of size d is spanned by the first d columns. Its least-squares coefficients are the first d entries of
    `responses @ train`, whatever d is, so one product fits every model to every training set.
    """

    train: Floats
    test: Floats

    @classmethod
    def of(cls, train_columns: Floats, test_columns: Floats) -> "NestedModels":
        q, r = factorise(train_columns)
        return cls(q, orthonormal_columns(test_columns, r))

    @property
    def sizes(self) -> Floats:
        return np.arange(1.0, self.train.shape[1] + 1)

    def predict(self, coefficients: Floats, size: int) -> Floats:
        """The model of that size at the test inputs, for each row of coefficients."""
        return coefficients[..., :size] @ self.test[:, :size].T

    def predict_path(self, coefficients: Floats) -> Floats:
        """[..., test input, size]: every model at once."""
        return np.cumsum(coefficients[..., None, :] * self.test, axis=-1)

    def train_mse(self, coefficients: Floats, responses: Floats) -> Floats:
        """The MSE at the training inputs, with the models along the last axis."""
        return _mse_by_size(self.train, coefficients, responses)

    def test_mse(self, coefficients: Floats, responses: Floats) -> Floats:
        """The MSE at the test inputs, with the models along the last axis."""
        return _mse_by_size(self.test, coefficients, responses)


def _mse_by_size(basis: Floats, coefficients: Floats, responses: Floats) -> Floats:
    """‖y − Bc‖²/m = (y'y − 2c'B'y + c'B'Bc)/m, accumulated a column at a time, so that no fit is ever formed."""
    gram = basis.T @ basis
    # A column brings its own square, and twice its product with each column before it.
    overlaps = np.triu(gram) + np.triu(gram, 1)
    change = coefficients * (coefficients @ overlaps - 2 * responses @ basis)
    total = np.einsum("...i,...i", responses, responses)[..., None]
    errors = total + np.cumsum(change, axis=-1)
    # A perfect fit leaves only rounding error, of either sign.
    return np.where(errors > 1e-12 * total, errors, 0) / len(basis)
