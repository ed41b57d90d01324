"""The thin-plate smoothing spline in two dimensions.

It minimises Σ(yᵢ − g(xᵢ))² + λ cᵀKc over g(x) = β₀ + βᵀx + Σ cⱼ k(‖x − xⱼ‖), with k(r) = r² log r and c orthogonal
to every plane. The penalty is proportional to the bending energy of g. λ = 0 interpolates, and λ = ∞ is the
least-squares plane. Past `MOST_KNOTS` points, only that many carry a kernel, though all are fitted.
"""

from dataclasses import dataclass

import numpy as np

from statlearn.core.arrays import Floats

MOST_KNOTS = 120


def _kernel(a: Floats, b: Floats) -> Floats:
    squared = (a[:, :1] - b[:, 0]) ** 2 + (a[:, 1:] - b[:, 1]) ** 2
    return np.asarray(squared * np.log(np.maximum(squared, 1e-300)) / 2)


def _plane(x: Floats) -> Floats:
    return np.column_stack([np.ones(len(x)), x])


@dataclass(frozen=True)
class ThinPlate:
    """Shapes that are orthonormal over the data and bend independently, so that λ shrinks each on its own."""

    at_data: Floats  # [point, shape]; the first three shapes span the planes
    at_targets: Floats
    roughness: Floats  # the penalty on each shape

    def kept(self, penalty: float) -> Floats:
        """The share 1 / (1 + λ · roughness) of each shape that the fit keeps. The sum is its degrees of freedom."""
        if np.isinf(penalty):
            return np.where(self.roughness == 0, 1.0, 0.0)
        return 1 / (1 + penalty * self.roughness)

    def coefficients(self, y: Floats, penalty: float) -> Floats:
        return self.kept(penalty) * (y @ self.at_data)


def thin_plate(x: Floats, targets: Floats) -> ThinPlate:
    """Prepare fits at the distinct points `x` for every y and λ, to be evaluated at `targets`."""
    knots = x[:MOST_KNOTS]
    free = np.linalg.qr(_plane(knots), mode="complete")[0][:, 3:]
    root = np.linalg.cholesky(free.T @ _kernel(knots, knots) @ free)
    unit_penalty = np.linalg.solve(root, free.T).T

    everywhere, n = np.vstack([x, targets]), len(x)
    planes = _plane(everywhere) @ np.linalg.inv(np.linalg.qr(_plane(x))[1])
    bends = _kernel(everywhere, knots) @ unit_penalty
    bends -= planes @ (planes[:n].T @ bends[:n])
    sizes, rotation = np.linalg.eigh(bends[:n].T @ bends[:n])
    shapes = np.hstack([planes, bends @ (rotation / np.sqrt(sizes))])
    return ThinPlate(shapes[:n], shapes[n:], np.concatenate([np.zeros(3), 1 / sizes]))
