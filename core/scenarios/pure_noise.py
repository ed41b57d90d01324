"""Features that have nothing to do with the labels, chosen inside the folds or beforehand from every row."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats
from ..evaluation.cross_validation import fold_errors
from ..evaluation.losses import misclassified
from ..methods.nearest_mean import NearestMean


@dataclass(frozen=True)
class SelectionErrors:
    """Cross-validated error rates, one for each number of candidate features."""

    leaky: Floats
    honest: Floats


def selection_errors(x: Floats, y: Bools, held: Bools, candidates: tuple[int, ...], keep: int) -> SelectionErrors:
    """Of the first p ≥ `keep` features, keep those whose class means differ most; then classify by the nearer mean.

    x[data set, row, feature]; y[row]; held[fold, row], of equal sizes. Both classes must occur outside every fold.
    """
    honest = fold_errors(NearestMean(keep, candidates), x, y, held, misclassified)

    # The leak: this choice has seen the labels of the rows that will be held out.
    strength = np.abs(NearestMean().fit(x, y).gap)
    chosen_first = np.stack([_strongest_columns(x, strength[:, :p], keep) for p in candidates])
    leaky = fold_errors(NearestMean(), chosen_first, y, held, misclassified)

    return SelectionErrors(leaky=leaky.mean(axis=(1, 2, 3)), honest=honest.mean(axis=(0, 1)))


def _strongest_columns(x: Floats, strength: Floats, keep: int) -> Floats:
    columns = np.argpartition(strength, -keep, axis=1)[:, -keep:]
    return np.take_along_axis(x, columns[:, None, :], axis=2)
