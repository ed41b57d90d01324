"""Local averages: the mean response of the points with |x - x₀| ≤ h."""

from dataclasses import dataclass

import numpy as np

from statlearn.core.arrays import Floats, Ints


def queue_wait(hours: Floats) -> Floats:
    """A true function on [0, 10] with a peak near 3, a straight stretch from 6 on, and a slope at each end."""
    rush: Floats = 4 * np.exp(-((hours - 3) ** 2))
    return 3 + 0.4 * hours + rush


@dataclass(frozen=True)
class Windows:
    """Each window is a run of the inputs, which are sorted."""

    start: Ints
    stop: Ints

    @property
    def count(self) -> Ints:
        return self.stop - self.start

    def mean(self, values: Floats) -> Floats:
        """The mean over each window, along the last axis; NaN for an empty window."""
        return self.mean_from(running_totals(values))

    def mean_from(self, totals: Floats) -> Floats:
        """The same from `running_totals`, which many windows can share."""
        return (totals[..., self.stop] - totals[..., self.start]) / np.where(self.count > 0, self.count, np.nan)


def running_totals(values: Floats) -> Floats:
    """Entry i of the last axis is the sum of the first i values."""
    return np.insert(values.cumsum(axis=-1), 0, 0, axis=-1)


def windows(x: Floats, x0: Floats | float, h: Floats | float) -> Windows:
    """The windows [x₀ - h, x₀ + h] over sorted `x`; `x0` and `h` broadcast."""
    return Windows(np.searchsorted(x, np.atleast_1d(x0 - h)), np.searchsorted(x, np.atleast_1d(x0 + h), side="right"))


def standard_error(sigma: float, count: Ints) -> Floats:
    """σ/√m: the spread of a mean of m independent responses at fixed inputs; NaN for m = 0."""
    return sigma / np.sqrt(np.where(count > 0, count, np.nan))
