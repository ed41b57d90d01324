"""Nested natural cubic splines on evenly spaced inputs in [0, 1].

With random inputs, a knot can land in a stretch with almost no data, and the variance of a least-squares spline is
then ruled by a few wild fits. Even inputs with knots on them keep every model well determined, up to df = n.
"""

from functools import lru_cache

import numpy as np

from statlearn.core.arrays import Floats
from statlearn.core.nested import NestedModels

MAX_DF = 25


def even_inputs(n: int) -> Floats:
    """The midpoints of n equal parts of [0, 1]."""
    return (np.arange(n) + 0.5) / n


TEST_INPUTS = even_inputs(120)


def nested_knots(x: Floats, count: int) -> Floats:
    """Both ends of the sorted `x`, then again and again the middle input of the widest gap. No knot ever moves."""
    chosen = [0, len(x) - 1]
    while len(chosen) < count:
        ordered = np.sort(chosen)
        widest = int(np.argmax(np.diff(ordered)))
        chosen.append(int(ordered[widest] + ordered[widest + 1]) // 2)
    return x[chosen]


def natural_basis(x: Floats, knots: Floats) -> Floats:
    """1, x, and dⱼ(x) − d₁(x) for each inner knot, where dⱼ(x) = ((x − ξⱼ)₊³ − (x − ξ₂)₊³)/(ξ₂ − ξⱼ).

    The first two knots, ξ₁ and ξ₂, are the ends. The first df columns span the natural splines on the first df knots.
    """
    past = np.maximum(x[:, None] - knots, 0)
    cubes = past * past * past
    d = (np.delete(cubes, 1, axis=1) - cubes[:, [1]]) / (knots[1] - np.delete(knots, 1))
    return np.column_stack([np.ones_like(x), x, d[:, 1:] - d[:, [0]]])


@lru_cache(maxsize=32)
def spline_models(n: int) -> NestedModels:
    """The splines with 1 (a constant), 2 (a line), … min(n, MAX_DF) degrees of freedom, on n even inputs."""
    x = even_inputs(n)
    knots = nested_knots(x, min(n, MAX_DF))
    return NestedModels.of(natural_basis(x, knots), natural_basis(TEST_INPUTS, knots))
