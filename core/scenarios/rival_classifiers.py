"""Two classifiers whose true error rates are known, for trying out the tests that compare them."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, batches
from ..evaluation.comparison import mcnemar_p, unpaired_p
from ..evaluation.cross_validation import fold_errors
from ..evaluation.losses import misclassified
from ..evaluation.splits import fold_masks, shuffles
from ..methods.nearest_mean import NearestMean


@dataclass(frozen=True)
class Power:
    paired: float
    unpaired: float


def simulate_power(
    eps_a: float, eps_b: float, both: float, m: int, alpha: float, reps: int, rng: np.random.Generator
) -> Power:
    """How often each test rejects on m cases, when A and B miss the same case with probability `both`."""
    cells = [both, eps_a - both, eps_b - both, 1 - eps_a - eps_b + both]
    shared, only_a, only_b, _ = rng.multinomial(m, cells, size=reps).T
    # Most tables repeat, and a tail is dear. So each is packed into one number, and tested once.
    tables, counts = np.unique(only_a * (m + 1) + only_b, return_counts=True)
    paired_rejects = mcnemar_p(*np.divmod(tables, m + 1)) < alpha
    unpaired_rejects = unpaired_p(shared + only_a, shared + only_b, m) < alpha
    return Power(float(np.average(paired_rejects, weights=counts)), float(np.mean(unpaired_rejects)))


def equal_learner_differences(
    fold_size: int, folds: int, repeats: int, gap: float, reps: int, rng: np.random.Generator
) -> Floats:
    """differences[data set, repeat × fold] in fold error between two learners that are equally good by symmetry.

    Each sees its own feature: unit normal noise, plus `gap` in class 1. Folds are stratified, so `fold_size` is even.
    """
    n = fold_size * folds
    y = np.arange(n) >= n // 2
    places = np.hstack([shuffles(n // 2, repeats, rng), shuffles(n // 2, repeats, rng)])
    held = fold_masks(places, folds).reshape(-1, n)
    differences = np.empty((reps, len(held)), dtype=np.float32)
    for batch in batches(reps, 4 * n * repeats):
        features = rng.standard_normal((2, batch.stop - batch.start, n)) + gap * y
        errors = fold_errors(NearestMean(), features.reshape(-1, n, 1), y, held, misclassified)
        of_a, of_b = errors.reshape(2, -1, len(held))
        differences[batch] = of_a - of_b
    return differences
