"""Means over runs of one sorted input: on a line, a neighbourhood of any size costs one subtraction."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints


@dataclass(frozen=True)
class Windows:
    """Each window is a run of the sorted inputs."""

    start: Ints
    stop: Ints

    @property
    def count(self) -> Ints:
        return self.stop - self.start


@dataclass(frozen=True)
class RunningTotals:
    x: Floats  # ascending
    totals: Floats  # entry i of the last axis is the sum of the first i responses

    @classmethod
    def of(cls, x: Floats, y: Floats) -> "RunningTotals":
        if np.any(x[1:] < x[:-1]):  # reordering thousands of responses is dear, so only when needed
            order = np.argsort(x, kind="stable")
            x = x[order]
            y = y[..., order]
        totals = np.zeros((*y.shape[:-1], len(x) + 1), dtype=np.result_type(y, 1.0))
        np.cumsum(y, axis=-1, out=totals[..., 1:])
        return cls(x, totals)

    def within(self, centres: Floats, half_width: Floats | float) -> Windows:
        """The inputs in [x₀ - h, x₀ + h]. The arguments broadcast."""
        start = np.searchsorted(self.x, centres - half_width)
        stop = np.searchsorted(self.x, centres + half_width, side="right")
        return Windows(start, stop)

    def nearest(self, centres: Floats, k: int) -> Windows:
        """The k ≤ n nearest inputs. The run moves on where the next input is nearer than its first."""
        handovers = (self.x[: len(self.x) - k] + self.x[k:]) / 2
        start = np.searchsorted(handovers, centres)
        return Windows(start, start + k)

    def means(self, windows: Windows) -> Floats:
        """NaN for an empty window."""
        sums = self.totals[..., windows.stop] - self.totals[..., windows.start]
        return sums / np.where(windows.count > 0, windows.count, np.nan)
