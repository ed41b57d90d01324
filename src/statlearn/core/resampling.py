"""Hold-out, k-fold and leave-one-out errors of nested least-squares fits, and the bootstrap's share of rows.

Model j uses the first j + 1 columns of `basis`. One QR factorisation fits them all, and every result has a
last axis with one entry for each model.
"""

import numpy as np

from statlearn.core.arrays import Bools, Floats, Ints, batches
from statlearn.core.nested import NestedModels


def nested_fits(basis: Floats, y: Floats) -> Floats:
    """The fitted values ŷᵢ when every row is used for training."""
    q = np.linalg.qr(basis).Q
    return np.cumsum(q * (y @ q), axis=1)


def leverages(basis: Floats) -> Floats:
    """hᵢ = xᵢᵀ(XᵀX)⁻¹xᵢ, the weight of yᵢ in its own fitted value."""
    return np.cumsum(np.linalg.qr(basis).Q ** 2, axis=1)


def leave_one_out_residuals(basis: Floats, y: Floats) -> Floats:
    """(yᵢ - ŷᵢ)/(1 - hᵢ): the residual of row i had it been left out. Needs every hᵢ < 1."""
    return (y[:, None] - nested_fits(basis, y)) / (1 - leverages(basis))


def held_out_sse(basis: Floats, y: Floats, held: Bools) -> Floats:
    """For each mask in `held`, fit on the other rows and sum the squared errors on the masked ones."""
    sums = np.empty((len(held), basis.shape[1]))
    for index, mask in enumerate(held):
        models = NestedModels.of(basis[~mask], basis[mask])
        sums[index] = models.test_mse(y[~mask] @ models.train, y[mask]) * len(models.test)
    return sums


def shuffles(n: int, count: int, rng: np.random.Generator) -> Ints:
    """`count` random permutations of 0 … n - 1: the place that each row is given."""
    return rng.permuted(np.tile(np.arange(n), (count, 1)), axis=1)


def fold_masks(places: Ints, folds: int) -> Bools:
    """masks[..., fold, row]: the rows dealt into folds by their places. Fold sizes differ by at most one."""
    return np.equal(places[..., None, :] % folds, np.arange(folds)[:, None])


def hold_out_mse(basis: Floats, y: Floats, places: Ints, training_rows: int) -> Floats:
    """For each shuffle, train on its first `training_rows` rows and score on the rest."""
    return held_out_sse(basis, y, places >= training_rows) / (len(y) - training_rows)


def k_fold_mse(basis: Floats, y: Floats, places: Ints, folds: int) -> Floats:
    """For each shuffle, (1/n) Σ (yᵢ - ŷᵢ)², where ŷᵢ comes from the fit without row i's fold."""
    mse = np.empty((len(places), basis.shape[1]))
    for batch in batches(len(places), folds * len(y)):
        mse[batch] = [held_out_sse(basis, y, masks).sum(axis=0) / len(y) for masks in fold_masks(places[batch], folds)]
    return mse


def bootstrap_share(n: Ints | int) -> Floats:
    """1 - (1 - 1/n)ⁿ: the expected share of n rows that appear among n draws with replacement."""
    return np.asarray(1 - (1 - 1 / n) ** n)


def simulate_bootstrap_share(n: int, reps: int, rng: np.random.Generator) -> float:
    """The mean share of distinct rows in `reps` bootstrap samples."""
    drawn = np.zeros((reps, n), dtype=bool)
    np.put_along_axis(drawn, rng.integers(n, size=(reps, n)), True, axis=1)
    return float(drawn.mean())
