"""Three true curves on [0, 1], seen at evenly spaced inputs.

With random inputs, the variance of a least-squares spline is ruled by a few wild fits across stretches with almost no
data. Even inputs keep every model well determined, up to df = n.
"""

from collections.abc import Callable

import numpy as np

from ..arrays import Floats
from ..caching import cached_by_content
from ..methods.natural_spline import NaturalSpline
from ..methods.nested import NestedModels

MAX_DF = 25

Truth = Callable[[Floats], Floats]


def nearly_linear(x: Floats) -> Floats:
    bend: Floats = 0.2 * np.sin(np.pi * x)
    return 3 * (x - 0.5) + bend


def moderate(x: Floats) -> Floats:
    return 1.3 * np.sin(2.7 * np.pi * x - 0.6)


def wiggly(x: Floats) -> Floats:
    return 1.3 * np.sin(np.pi * x * (11 - 3 * x))


TRUTHS: dict[str, Truth] = {"linear": nearly_linear, "moderate": moderate, "wiggly": wiggly}


def even_inputs(n: int) -> Floats:
    """The midpoints of n equal parts of [0, 1]."""
    return (np.arange(n) + 0.5) / n


TEST_INPUTS = even_inputs(120)


@cached_by_content(size=32)
def spline_models(n: int) -> NestedModels:
    """The splines with 1 (a constant), 2 (a line), … min(n, MAX_DF) degrees of freedom, on n even inputs."""
    return NaturalSpline(min(n, MAX_DF)).nested_models(even_inputs(n)[:, None], TEST_INPUTS[:, None])
