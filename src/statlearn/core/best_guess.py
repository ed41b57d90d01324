"""One number as a prediction of a random outcome: what it costs under each loss."""

import numpy as np

from statlearn.core.arrays import Floats


def skewed_draws(rng: np.random.Generator, size: int, skew: float) -> Floats:
    """Draws with mean 0, variance 1 and skewness `skew` ≥ 0: a standardised gamma, whose limit at 0 is normal."""
    if skew < 1e-3:
        return rng.standard_normal(size)
    shape = 4 / skew**2
    return np.asarray((rng.standard_gamma(shape, size) - shape) / np.sqrt(shape))


def squared_loss(outcomes: Floats, guesses: Floats) -> Floats:
    """The mean of (y − c)² = y² − 2cy + c² over the outcomes, for each guess c."""
    return np.asarray(np.mean(outcomes**2) - 2 * guesses * outcomes.mean() + guesses**2)


def absolute_loss(ordered: Floats, guesses: Floats, late_cost: float = 1) -> Floats:
    """The mean of |y − c| over ascending outcomes, for each guess c, counted `late_cost` times where y > c."""
    totals = np.concatenate([[0], np.cumsum(ordered)])
    below = np.searchsorted(ordered, guesses)
    early = below * guesses - totals[below]
    late = totals[-1] - totals[below] - (len(ordered) - below) * guesses
    return np.asarray((early + late_cost * late) / len(ordered))
