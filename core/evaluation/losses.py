"""What a prediction costs: row by row, and on average when one number is guessed for every row."""

from collections.abc import Callable

import numpy as np

from ..arrays import Bools, Floats, Outcomes

Loss = Callable[[Outcomes, Outcomes], Floats | Bools]  # of y and its predictions, which broadcast


def squared_error(y: Floats, predicted: Floats) -> Floats:
    return (y - predicted) ** 2


def misclassified(y: Outcomes, predicted: Outcomes) -> Bools:
    return np.not_equal(y, predicted)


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


def best_threshold(cost: float) -> float:
    """1 / (1 + cost): saying 1 is cheaper where η exceeds it, if a miss costs `cost` and a false alarm 1."""
    return 1 / (1 + cost)
