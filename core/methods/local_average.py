"""The mean response of the rows with |x - x₀| ≤ h, on one input; NaN where there are none. The path runs over h."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from .base import only_column
from .windows import RunningTotals, Windows

HalfWidths = Sequence[float] | Floats


@dataclass(frozen=True)
class LocalAverageFit:
    method: "LocalAverage"
    line: RunningTotals

    def predict(self, x: Floats) -> Floats:
        return self.predict_path(x, [self.method.half_width])[..., 0]

    def predict_path(self, x: Floats, half_widths: HalfWidths | None = None) -> Floats:
        return self.line.means(self._windows(x, half_widths))

    def counts(self, x: Floats, half_widths: HalfWidths | None = None) -> Ints:
        """[row, step]: how many responses each prediction of the path averages."""
        return self._windows(x, half_widths).count

    def _windows(self, x: Floats, half_widths: HalfWidths | None) -> Windows:
        if half_widths is None:
            half_widths = self.method.path or [self.method.half_width]
        return self.line.within(only_column(x)[:, None], np.asarray(half_widths))


@dataclass(frozen=True)
class LocalAverage:
    half_width: float
    path: tuple[float, ...] = ()  # half-widths; `half_width` alone if empty

    def fit(self, x: Floats, y: Floats) -> LocalAverageFit:
        return LocalAverageFit(self, RunningTotals.of(only_column(x), y))


def standard_error(sigma: float, count: Ints) -> Floats:
    """σ/√m: the spread of a mean of m independent responses at fixed inputs; NaN for m = 0."""
    return sigma / np.sqrt(np.where(count > 0, count, np.nan))
