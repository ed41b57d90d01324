"""The shape of every method: `Method(settings).fit(x, y).predict(new_x)`, as in scikit-learn.

x is [row, column] and y is [row]. A method holds only its settings and never changes, so it can be part of a cache's
key; `fit` returns a separate object. A regression also takes y[..., row]: many responses at the same inputs, fitted
at once.
"""

from typing import Protocol, runtime_checkable

from ..arrays import Bools, Floats, Outcomes


class Fit(Protocol):
    def predict(self, x: Floats) -> Outcomes:
        """[..., row]: the predictions at the method's own setting."""

    def predict_path(self, x: Floats) -> Outcomes:
        """[..., row, step]: the predictions at every K, degree or penalty. One step if there is nothing to tune."""


class Method(Protocol):
    def fit(self, x: Floats, y: Outcomes) -> Fit: ...


@runtime_checkable
class FitsSubsetsAtOnce(Protocol):
    """A method that can spare cross-validation its loop over the folds."""

    def fit_subsets(self, x: Floats, y: Outcomes, subsets: Bools) -> Fit:
        """A stack of fits, one for each mask in subsets[subset, row]. It predicts at x[..., subset, row, column]."""


class AliasedColumn(ValueError):
    """This column of the design is a combination of those before it, so the data cannot settle its coefficient."""

    def __init__(self, column: int) -> None:
        super().__init__(column)
        self.column = column


def only_column(x: Floats) -> Floats:
    """The values of x, for a method that takes a single input."""
    if x.ndim != 2 or x.shape[1] != 1:
        raise ValueError("x.shape == (n, 1)")
    return x[:, 0]
