"""The standard normal distribution, without the cost of importing scipy."""

import math

import numpy as np

from .arrays import Floats

_erfc = np.vectorize(math.erfc, otypes=[float])


def normal_pdf(z: Floats | float) -> Floats:
    """φ(z) = exp(-z²/2) / √(2π)."""
    return np.asarray(np.exp(-np.square(z) / 2) / math.sqrt(2 * math.pi))


def normal_cdf(z: Floats | float) -> Floats:
    """Φ(z) = erfc(-z/√2) / 2, which keeps its precision far into the lower tail."""
    return np.asarray(_erfc(-np.asarray(z) / math.sqrt(2)) / 2)
