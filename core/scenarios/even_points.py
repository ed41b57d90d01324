"""Inputs that cover their range evenly at every sample size."""

import numpy as np

from ..arrays import Floats

# The roots of g^(p+1) = g + 1: the golden ratio and the plastic number.
_RATIOS = {1: 1.618033988749895, 2: 1.324717957244746}


def even_points(n: int, p: int) -> Floats:
    """The first n points of the sequence xᵢⱼ = (½ + i / g^j) mod 1, in the unit cube of dimension 1 or 2.

    A larger sample extends a smaller one, and no two points nearly coincide.
    """
    steps = _RATIOS[p] ** -np.arange(1.0, p + 1)
    return np.asarray((0.5 + np.outer(np.arange(n), steps)) % 1)
