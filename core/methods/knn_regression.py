"""The mean response of the K nearest rows. The path runs over K = 1, 2, … `k`, and stops at the number of rows."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from .base import only_column
from .neighbours import nearest
from .windows import RunningTotals


@dataclass(frozen=True)
class KnnFit:
    x: Floats
    y: Floats
    k: int

    def predict(self, x: Floats) -> Floats:
        return self.predict_path(x)[..., -1]

    def predict_path(self, x: Floats) -> Floats:
        responses = self.y[..., nearest(x, self.x, self.k)]
        return np.asarray(np.cumsum(responses, axis=-1) / np.arange(1, self.k + 1))


@dataclass(frozen=True)
class KnnLineFit:
    """On one input the neighbours are a run of the sorted rows, so no distance is ever measured."""

    line: RunningTotals
    k: int

    def predict(self, x: Floats) -> Floats:
        return self.predict_with(self.k, x)

    def predict_path(self, x: Floats) -> Floats:
        return np.stack([self.predict_with(k, x) for k in range(1, self.k + 1)], axis=-1)

    def predict_with(self, k: int, x: Floats) -> Floats:
        """One step of the path, for when all of it would not fit in memory."""
        return self.line.means(self.line.nearest(only_column(x), k))


@dataclass(frozen=True)
class KnnRegression:
    k: int

    def fit(self, x: Floats, y: Floats) -> KnnFit | KnnLineFit:
        if x.shape[1] == 1:
            return self.fit_on_line(x, y)
        return KnnFit(x, y, min(self.k, len(x)))

    def fit_on_line(self, x: Floats, y: Floats) -> KnnLineFit:
        return KnnLineFit(RunningTotals.of(only_column(x), y), min(self.k, len(x)))
