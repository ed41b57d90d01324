"""Ways to deal rows into folds."""

import numpy as np

from ..arrays import Bools, Ints


def shuffles(n: int, count: int, rng: np.random.Generator) -> Ints:
    """`count` random permutations of 0 … n - 1: the place that each row is given."""
    return rng.permuted(np.tile(np.arange(n), (count, 1)), axis=1)


def fold_masks(places: Ints, folds: int) -> Bools:
    """masks[..., fold, row]: the rows dealt into folds by their places. Fold sizes differ by at most one."""
    return np.equal(places[..., None, :] % folds, np.arange(folds)[:, None])
