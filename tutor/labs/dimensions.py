"""What the labs about dimension share."""

import numpy as np
from statlearn.core.arrays import Floats

from ..i18n import own_messages
from .figure import Axis, Bars, ReferenceLine
from .model import Number

_, N_ = own_messages(__name__)

TO_20 = tuple(range(1, 21))
TO_100 = (*range(1, 13), 14, 16, 18, 20, 25, 30, 35, 40, 50, 60, 70, 85, 100)
SAMPLE_SIZES = (10, 20, 50, 100, 200, 500, 1000, 2000)
SHARES = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9, 0.999)


def dimension(default: int, stops: tuple[int, ...]) -> Number:
    return Number("p", N_("dimension p"), default, stops)


def dimension_axis(stops: tuple[int, ...]) -> Axis:
    return Axis(_("dimension p"), 1, stops[-1], log=stops == TO_100, whole=True)


def current(p: int) -> ReferenceLine:
    return ReferenceLine("", x=p)


def histogram(name: str, label: str, values: Floats, axis: Axis, bins: int) -> Bars:
    """Scaled so that the tallest bar is 1: a spike and a wide hill then fit the same axes."""
    counts, edges = np.histogram(values, bins, (axis.low, axis.high))
    return Bars(name, label, (edges[:-1] + edges[1:]) / 2, counts / counts.max())


def histogram_axis() -> Axis:
    return Axis(_("count (tallest bar = 1)"), 0, 1)
