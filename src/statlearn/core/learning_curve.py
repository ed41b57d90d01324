"""Four learners, each failing for its own reason: splines on even inputs, trained by gradient descent."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from statlearn.core.arrays import Floats, batches
from statlearn.core.bias_variance import moderate
from statlearn.core.splines import TEST_INPUTS, even_inputs, spline_models


@dataclass(frozen=True)
class Learner:
    df: int
    sigma: float = 1.0
    rate: float = 0.2
    drift: float = 0.0  # in the validation population, f is lower by drift · x

    def progress(self, steps: Floats | float) -> Floats:
        """Descending ½‖y − Qc‖² from c = 0, with Q orthonormal, reaches 1 − (1 − rate)^steps of the solution."""
        return 1 - np.power(1 - self.rate, steps)

    def validation_truth(self, x: Floats) -> Floats:
        return moderate(x) - self.drift * x


# With 40 rows and 100 steps, the first two show nearly the same pair of errors, and so do the last two.
LEARNERS = {
    "rigid": Learner(df=2),
    "optimiser": Learner(df=7, rate=0.00025),
    "overfit": Learner(df=25),
    "shift": Learner(df=7, sigma=0.67, drift=1.82),
}


@dataclass(frozen=True)
class Score:
    """The means of y², y·ŷ and ŷ² for the converged fit ŷ, one entry for each training size."""

    yy: Floats
    y_fit: Floats
    fit_fit: Floats

    def mse(self, progress: Floats) -> Floats:
        """The mean of (y − progress · ŷ)²."""
        errors: Floats = self.yy - 2 * progress * self.y_fit + progress**2 * self.fit_fit
        return np.where(errors > 1e-12, errors, 0)


@dataclass(frozen=True)
class Scores:
    train: Score
    validation: Score
    held_out: Score  # fresh rows from the training population


def scores(rng: np.random.Generator, learner: Learner, sizes: Sequence[int], reps: int) -> Scores:
    """Average over `reps` training sets of each size. Sizes share their noise, so that curves are smooth."""
    m = len(TEST_INPUTS)
    fresh = learner.sigma * rng.standard_normal((reps, m))
    validation, held_out = learner.validation_truth(TEST_INPUTS) + fresh, moderate(TEST_INPUTS) + fresh
    sums = np.zeros((3, 3, len(sizes)))
    for rows in batches(reps, max(sizes)):
        noise = learner.sigma * rng.standard_normal((rows.stop - rows.start, max(sizes)))
        for i, n in enumerate(sizes):
            models, responses = spline_models(n), moderate(even_inputs(n)) + noise[:, :n]
            coefficients = responses @ models.train[:, : learner.df]
            # A least-squares fit is a projection, so y·ŷ and ŷ·ŷ both equal the coefficients' sum of squares.
            explained = np.vdot(coefficients, coefficients)
            sums[0, :, i] += np.array([np.vdot(responses, responses), explained, explained]) / n
            fit = models.predict(coefficients, learner.df)
            for row, y in enumerate((validation[rows], held_out[rows]), start=1):
                sums[row, :, i] += np.array([np.vdot(y, y), np.vdot(y, fit), np.vdot(fit, fit)]) / m
    return Scores(*(Score(*moments) for moments in sums / reps))
