"""An outcome whose mean and median part ways."""

import numpy as np

from ..arrays import Floats


def skewed_draws(rng: np.random.Generator, size: int, skew: float) -> Floats:
    """Draws with mean 0, variance 1 and skewness `skew` ≥ 0: a standardised gamma, whose limit at 0 is normal."""
    if skew < 1e-3:
        return rng.standard_normal(size)
    shape = 4 / skew**2
    return np.asarray((rng.standard_gamma(shape, size) - shape) / np.sqrt(shape))
