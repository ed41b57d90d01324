"""Where an axis's values and ticks fall among the cells."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

import numpy as np
from statlearn.core.arrays import Floats

from ...labs.figure import Axis, Values
from .ticks import Tick, choices

FAR = 1e9  # cells; anything further off is as good as infinitely far, and would lose precision in clipping
HUGE = 1e300
EDGE = 1e-6  # keeps the upper limit inside the last cell


@dataclass(frozen=True)
class Scale:
    """The axis's limits lie at `start` and `end`, measured in cells: cell i runs from i to i + 1."""

    axis: Axis
    cells: int
    start: float
    end: float
    ticks: tuple[Tick, ...] = ()

    def place(self, values: Values) -> Floats:
        """Positions in cells; NaN for a value that is not finite or that a log axis cannot show."""
        with np.errstate(all="ignore"):
            numbers = np.asarray(values, dtype=float).ravel()
            low = self.axis.low
            high = self.axis.high
            if self.axis.log:
                numbers = np.log10(numbers)
                low = math.log10(low)
                high = math.log10(high)
            places = self.start + (numbers - low) / (high - low) * (self.end - self.start)
            return np.where(np.isfinite(numbers), places.clip(-FAR, FAR), np.nan)

    def labels(self) -> dict[int, str]:
        """Each tick's label, by its cell."""
        places = self.place([tick.value for tick in self.ticks]).clip(0, self.cells - 1)
        return {int(place): tick.label for place, tick in zip(places, self.ticks, strict=True)}


def usable(axis: Axis) -> Axis:
    """The same axis with finite limits that are apart and in order."""
    limits = [min(max(float(limit), -HUGE), HUGE) for limit in (axis.low, axis.high) if math.isfinite(limit)]
    low = min(limits, default=0.0)
    high = max(limits, default=1.0)
    log = axis.log and low > 1 / HUGE
    if high - low <= max(abs(low) * 1e-12, 1 / HUGE):
        spread = abs(low) / 2 if abs(low) > 1 / HUGE else 1.0
        low = low - spread
        high = high + spread
    return replace(axis, low=low, high=high, log=log)


@lru_cache(maxsize=256)
def horizontal(axis: Axis, columns: int, inset: float, plain: bool) -> Scale:
    """The limits lie `inset` cells in from each side, with as many ticks as can be read at ease."""
    scale = Scale(axis, columns, inset, columns - inset - EDGE)
    options = [replace(scale, ticks=tuple(ticks)) for ticks in choices(axis, max(2, columns // 3), plain)]
    for gap, fewest in ((max(4, columns // 13), 3), (3, 3), (2, 2), (1, 1)):
        for option in options:
            if len(option.ticks) >= fewest and _spaced(option, gap):
                return option
    return scale


def _spaced(scale: Scale, gap: int) -> bool:
    labels = scale.labels()
    return len(labels) == len(scale.ticks) and all(
        right - left >= (len(labels[left]) + len(labels[right])) / 2 + gap for left, right in pairwise(labels)
    )


@lru_cache(maxsize=256)
def vertical(axis: Axis, rows: int, grounded: bool, exact: bool, plain: bool) -> Scale:
    """A tick mark sits in the middle of its row, so the limits give a little until the ticks truly fall there.

    A `grounded` axis keeps its lower limit on the bottom edge, for bars to stand on. An `exact` one keeps both.
    """
    starts = np.zeros(1)
    headroom = np.zeros(1)
    if not exact:
        headroom = np.arange(0, min(2.5, rows / 4), 0.125)
        if not grounded:
            starts = np.arange(0.125, min(1.2, rows / 4) + EDGE, 0.125)
    ends = rows - EDGE - headroom
    start, end = (grid.reshape(-1, 1) for grid in np.meshgrid(starts, ends))
    waste = 1 - (end - start)[:, 0] / rows
    unit = Scale(axis, 1, 0, 1)
    best = Scale(axis, rows, 0, rows - EDGE)
    lowest = math.inf
    for ticks in choices(axis, max(2, (rows + 3) // 2), plain):
        shares = unit.place([tick.value for tick in ticks])
        places = start + (end - start) * shares
        errors = np.abs(places % 1 - 0.5)[:, (shares > EDGE) | (not grounded)].max(axis=1, initial=0)
        gaps = np.diff(np.floor(places), axis=1)
        least = gaps.min(axis=1, initial=rows)
        crowding = 9 * (least < 1) + 0.6 * (least < 2) + 0.25 * (gaps.max(axis=1, initial=0) > least)
        count = 0.6 * abs(math.log(max(len(ticks), 0.5) / (2 + rows / 5))) + 0.5 * max(0, 3 - len(ticks)) ** 3
        costs = 5 * errors**2 + 2.5 * waste + crowding + count
        if costs.min() < lowest:
            pick = costs.argmin()
            lowest = costs.min()
            best = Scale(axis, rows, float(start[pick, 0]), float(end[pick, 0]), tuple(ticks))
    return best
