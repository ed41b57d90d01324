"""Hold-out, k-fold and leave-one-out errors of any method. The last axis of every result is the method's path.

Whatever a method learns or chooses, it does so again inside each fold. Least squares, and methods that fit many
subsets at once, reach the same numbers by a faster route.
"""

from typing import TypeGuard

import numpy as np

from ..arrays import Bools, Floats, Ints, Outcomes, batches
from ..caching import cached_by_content
from ..methods.base import FitsSubsetsAtOnce, Method
from ..methods.least_squares import LeastSquares
from ..methods.nested import NestedModels
from .losses import Loss, squared_error
from .splits import fold_masks


def fold_errors(method: Method, x: Floats, y: Outcomes, held: Bools, loss: Loss = squared_error) -> Floats:
    """[..., fold, step]: for each mask in held[fold, row], fit on the other rows and average the loss on those."""
    if _has_qr_route(method):
        return _by_qr(method, x, y, held, loss)
    sizes = held.sum(axis=1)
    if isinstance(method, FitsSubsetsAtOnce) and np.all(sizes == sizes[0]):
        return _all_at_once(method, x, y, held, loss)
    return _by_refitting(method, x, y, held, loss)


@cached_by_content(size=8)
def hold_out_errors(
    method: Method, x: Floats, y: Outcomes, places: Ints, training_rows: int, loss: Loss = squared_error
) -> Floats:
    """[..., shuffle, step]: train on a shuffle's first `training_rows` rows, and score on the rest."""
    return fold_errors(method, x, y, places >= training_rows, loss)


@cached_by_content(size=8)
def k_fold_errors(
    method: Method, x: Floats, y: Outcomes, places: Ints, folds: int, loss: Loss = squared_error
) -> Floats:
    """[..., shuffle, step]: (1/n) Σ loss(yᵢ, ŷᵢ), where ŷᵢ comes from the fit without row i's fold."""
    n = places.shape[1]
    if not 2 <= folds <= n:
        raise ValueError("2 <= folds <= n")
    errors = []
    for batch in batches(len(places), folds * n):
        for held in fold_masks(places[batch], folds):
            share_of_rows = held.mean(axis=1)
            errors.append(share_of_rows @ fold_errors(method, x, y, held, loss))
    return np.stack(errors, axis=-2)


def leave_one_out_losses(method: Method, x: Floats, y: Outcomes, loss: Loss = squared_error) -> Floats:
    """[..., row, step]: the loss on each row, of the fit to all the others."""
    if _has_qr_route(method):
        leverages = method.leverages(x)
        if leverages.max() < 1 - 1e-9:  # otherwise a row settles a coefficient alone, and refitting says which
            residuals = y[..., None] - method.fit(x, y).predict_path(x)
            left_out_residuals = residuals / (1 - leverages)
            return np.asarray(loss(y[..., None], y[..., None] - left_out_residuals))
    rows = np.arange(y.shape[-1])
    losses = [fold_errors(method, x, y, rows[batch, None] == rows, loss) for batch in batches(len(rows), len(rows))]
    return np.concatenate(losses, axis=-2)


def _has_qr_route(method: Method) -> TypeGuard[LeastSquares]:
    return isinstance(method, LeastSquares) and method.has_fixed_span


def _by_refitting(method: Method, x: Floats, y: Outcomes, held: Bools, loss: Loss) -> Floats:
    errors = []
    for mask in held:
        fit = method.fit(x[..., ~mask, :], y[..., ~mask])
        predicted = fit.predict_path(x[..., mask, :])
        errors.append(loss(y[..., mask, None], predicted).mean(axis=-2))
    return np.stack(errors, axis=-2)


def _by_qr(method: LeastSquares, x: Floats, y: Floats, held: Bools, loss: Loss) -> Floats:
    """The design is built once, and one factorisation a fold scores the whole path."""
    design = method.basis(x)(x)
    errors = []
    for mask in held:
        models = NestedModels.of(design[~mask], design[mask])
        predicted = models.predict_path(y[..., ~mask] @ models.train)
        errors.append(loss(y[..., mask, None], predicted).mean(axis=-2))
    return np.stack(errors, axis=-2)


def _all_at_once(method: FitsSubsetsAtOnce, x: Floats, y: Outcomes, held: Bools, loss: Loss) -> Floats:
    """Folds of equal size stack into one array."""
    rows = np.nonzero(held)[1].reshape(len(held), -1)
    predicted = method.fit_subsets(x, y, ~held).predict_path(x[..., rows, :])
    return np.asarray(loss(y[rows, None], predicted).mean(axis=-2))
