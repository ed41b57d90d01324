"""The vote of the K nearest rows. The path runs over K = 1, 2, … `k`, and stops at the number of rows.

A tied vote goes to whichever of the tied classes has the nearest row.
"""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Outcomes
from .neighbours import nearest, squared_distances


@dataclass(frozen=True)
class KnnClassifierFit:
    x: Floats
    y: Outcomes
    k: int

    def predict(self, x: Floats) -> Outcomes:
        return self.predict_path(x)[..., -1]

    def predict_path(self, x: Floats) -> Outcomes:
        labels = self.y[nearest(x, self.x, self.k)]
        if labels.dtype == bool:
            return _running_majority(labels)
        return _running_plurality(labels, np.unique(self.y))

    def predict_share(self, x: Floats, label: object = True) -> Floats:
        """η̂ = (1/K) Σ I(yᵢ = label) over the K nearest rows, and any that tie with the last of them.

        One K needs no sorting. This also takes a stack of training sets, x[set, row, column] and y[set, row].
        """
        squares = squared_distances(x, self.x)
        # `take` copies, where a slice would keep the whole partition in memory.
        reach = np.partition(squares, self.k - 1, axis=-1).take([self.k - 1], axis=-1)
        inside = (squares <= reach).astype(squares.dtype)
        # One product counts both the neighbours with the label and all the neighbours.
        counted = np.stack([self.y == label, np.ones(self.y.shape, dtype=bool)], axis=-1)
        counts = inside @ counted.astype(squares.dtype)
        return np.asarray(counts[..., 0].astype(float) / counts[..., 1])


@dataclass(frozen=True)
class KnnClassifier:
    k: int

    def fit(self, x: Floats, y: Outcomes) -> KnnClassifierFit:
        return KnnClassifierFit(x, y, min(self.k, x.shape[-2]))


def _running_majority(labels: Bools) -> Bools:
    """Two classes need only one count. The nearest row has half a vote more, which settles a tie."""
    half_votes = 2 * np.cumsum(labels, axis=-1) + labels[..., :1]
    return np.greater(half_votes, np.arange(1, labels.shape[-1] + 1))


def _running_plurality(labels: Outcomes, classes: Outcomes) -> Outcomes:
    winners = labels.copy()
    most_votes = np.zeros(labels.shape)
    for label in classes:
        is_label = labels == label
        # Less than one vote, so it only settles ties.
        handicap = is_label.argmax(axis=-1, keepdims=True) / labels.shape[-1]
        votes = np.cumsum(is_label, axis=-1) - handicap
        winners[votes > most_votes] = label
        most_votes = np.maximum(most_votes, votes)
    return winners
