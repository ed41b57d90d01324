"""The thin-plate smoothing spline. The path runs over the penalty λ.

It minimises Σ(yᵢ − g(xᵢ))² + λ cᵀKc over g(x) = β₀ + βᵀx + Σ cⱼ k(‖x − xⱼ‖), with k(r) = r² log r and c orthogonal
to every plane. In two dimensions the penalty is proportional to the bending energy of g. λ = 0 interpolates, and
λ = ∞ is the least-squares plane. Only the first `MOST_KNOTS` distinct rows carry a kernel, though all are fitted.
"""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..caching import cached_by_content
from .least_squares import with_intercept
from .nested import factorise

MOST_KNOTS = 120


@dataclass(frozen=True)
class Shapes:
    """Functions that are orthonormal over the data and bend independently, so that λ shrinks each on its own."""

    knots: Floats
    recipes: Floats  # [term, shape]: each shape as a combination of `_terms`
    at_data: Floats  # [row, shape]; the first shapes span the planes
    roughness: Floats  # the penalty on each shape

    def at(self, x: Floats) -> Floats:
        return _terms(x, self.knots) @ self.recipes

    def kept(self, penalty: float) -> Floats:
        """The share 1 / (1 + λ · roughness) of each shape that the fit keeps. The sum is its degrees of freedom."""
        if np.isinf(penalty):
            return np.where(self.roughness == 0, 1.0, 0.0)
        return 1 / (1 + penalty * self.roughness)


@dataclass(frozen=True)
class ThinPlateFit:
    method: "ThinPlateSpline"
    shapes: Shapes
    unshrunk: Floats  # [..., shape]: the coefficients at λ = 0

    def coefficients(self, penalty: float) -> Floats:
        return self.shapes.kept(penalty) * self.unshrunk

    def predict(self, x: Floats) -> Floats:
        return self.coefficients(self.method.penalty) @ self.shapes.at(x).T

    def predict_path(self, x: Floats) -> Floats:
        shapes = self.shapes.at(x)
        penalties = self.method.path or (self.method.penalty,)
        return np.stack([self.coefficients(penalty) @ shapes.T for penalty in penalties], axis=-1)


@dataclass(frozen=True)
class ThinPlateSpline:
    penalty: float
    path: tuple[float, ...] = ()  # penalties; `penalty` alone if empty

    def fit(self, x: Floats, y: Floats) -> ThinPlateFit:
        shapes = _shapes(x)
        return ThinPlateFit(self, shapes, y @ shapes.at_data)


@cached_by_content(size=12)
def _shapes(x: Floats) -> Shapes:
    planes, r = factorise(with_intercept(x))
    to_planes = np.linalg.inv(r)

    knots = _first_distinct(x)
    to_bends = _unit_penalty_weights(knots)
    bends = _kernel(x, knots) @ to_bends
    plane_in_bends = planes.T @ bends
    bends -= planes @ plane_in_bends

    sizes, rotation = np.linalg.eigh(bends.T @ bends)
    to_shapes = rotation / np.sqrt(sizes)
    recipes = np.block(
        [
            [to_planes, -to_planes @ plane_in_bends @ to_shapes],
            [np.zeros((len(knots), len(r))), to_bends @ to_shapes],
        ]
    )
    at_data = np.hstack([planes, bends @ to_shapes])
    roughness = np.concatenate([np.zeros(len(r)), 1 / sizes])
    return Shapes(knots, recipes, at_data, roughness)


def _first_distinct(x: Floats) -> Floats:
    head = x[:MOST_KNOTS]
    if len(set(map(tuple, head.tolist()))) == len(head):  # the usual case, which needs no sorting
        return head.copy()
    firsts = np.unique(x, axis=0, return_index=True)[1]
    return x[np.sort(firsts)[:MOST_KNOTS]]


def _unit_penalty_weights(knots: Floats) -> Floats:
    """Columns c that are orthogonal to every plane, and whose cᵀKc is the identity."""
    planes = with_intercept(knots)
    free = np.linalg.qr(planes, mode="complete").Q[:, planes.shape[1] :]
    root = np.linalg.cholesky(free.T @ _kernel(knots, knots) @ free)
    return np.linalg.solve(root, free.T).T


def _terms(x: Floats, knots: Floats) -> Floats:
    return np.hstack([with_intercept(x), _kernel(x, knots)])


def _kernel(x: Floats, knots: Floats) -> Floats:
    """r² log r. Differences are taken directly, since expanding the square would lose the short distances."""
    squared = np.zeros((len(x), len(knots)))
    for column in range(x.shape[1]):
        squared += (x[:, column, None] - knots[:, column]) ** 2
    return np.asarray(squared * np.log(np.maximum(squared, 1e-300)) / 2)
