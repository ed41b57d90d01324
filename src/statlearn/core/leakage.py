"""Cross-validation of a classifier whose features are chosen inside the folds, or beforehand from every row."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from statlearn.core.arrays import Bools, Floats


@dataclass(frozen=True)
class Screening:
    """Cross-validated error rates, one for each number of candidate features."""

    leaky: Floats
    honest: Floats


def screening_errors(x: Floats, y: Bools, held: Bools, candidates: Sequence[int], keep: int) -> Screening:
    """Of the first p features, keep those whose class means differ most; then classify by the nearer class mean.

    x[data set, row, feature]; y[row]; held[fold, row]. Both classes must occur outside every fold.
    """
    # A last, empty fold gives the class means over all rows.
    training = np.vstack([~held, np.ones_like(y)])
    mean0, mean1 = (
        (rows / rows.sum(axis=1, keepdims=True)).astype(x.dtype) @ x for rows in (training & ~y, training & y)
    )
    gap, middle = mean1 - mean0, (mean0 + mean1) / 2

    def error(chosen: Bools) -> float:
        p = chosen.shape[-1]
        weights = gap[:, :-1, :p] * chosen
        threshold = np.sum(weights * middle[:, :-1, :p], axis=2, keepdims=True)
        predicted = weights @ x[:, :, :p].mT > threshold
        return float(np.mean((predicted != y)[:, held]))

    leaky, honest = [], []
    for p in candidates:
        strength = np.abs(gap[:, :, :p])
        strongest = strength >= np.partition(strength, -keep, axis=2)[:, :, -keep, None]
        leaky.append(error(strongest[:, -1:]))
        honest.append(error(strongest[:, :-1]))
    return Screening(np.array(leaky), np.array(honest))
