"""Recovering a surface over the unit square from noisy heights at fixed, evenly spread sites."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from statlearn.core.arrays import Floats
from statlearn.core.even_points import even_points
from statlearn.core.thin_plate import ThinPlate, thin_plate

SIDE, MOST_ROWS, REPS = 25, 2000, 200
CENTRES = (np.arange(SIDE) + 0.5) / SIDE
GRID = np.stack(np.meshgrid(CENTRES, CENTRES), axis=-1).reshape(-1, 2)
SUMMIT = (0.34, 0.62)


def height(x: Floats, hill: bool) -> Floats:
    """A tilted plane, with or without a hill on it."""
    return np.asarray(3 + 4 * x[:, 0] + x[:, 1] + hill * 5 * np.exp(-((x - SUMMIT) ** 2).sum(axis=1) / 0.07))


@lru_cache(maxsize=12)
def _basis(n: int) -> ThinPlate:
    return thin_plate(even_points(n, 2), GRID)


@lru_cache(maxsize=1)
def _noise(seed: int) -> Floats:
    """[repetition, site]. The first repetition is the data set on show."""
    return np.random.default_rng(seed).standard_normal((REPS, MOST_ROWS), dtype=np.float32)


@lru_cache(maxsize=12)
def _noise_by_shape(seed: int, n: int) -> Floats:
    return _noise(seed)[:, :n] @ _basis(n).at_data


@dataclass(frozen=True)
class Survey:
    """One data set, and the moments of `REPS` like it, which give their mean error at any penalty."""

    basis: ThinPlate
    y: Floats
    truth: Floats  # on `GRID`
    squares: Floats
    products: Floats

    def surface(self, penalty: float) -> Floats:
        """The fit to this data set, on `GRID`."""
        return self.basis.at_targets @ self.basis.coefficients(self.y, penalty)

    def train_mse(self, penalty: float) -> float:
        return float(np.mean((self.y - self.basis.at_data @ self.basis.coefficients(self.y, penalty)) ** 2))

    def reducible(self, penalty: float) -> float:
        """The mean of (f̂ − f)² = f̂² − 2 f̂ f + f² over the grid and the repetitions."""
        kept = self.basis.kept(penalty)
        return max(0.0, float(kept @ self.squares @ kept - 2 * kept @ self.products + np.mean(self.truth**2)))


@lru_cache(maxsize=12)
def survey(seed: int, n: int, sigma: float, hill: bool) -> Survey:
    basis, signal, truth = _basis(n), height(even_points(n, 2), hill), height(GRID, hill)
    unshrunk = signal @ basis.at_data + sigma * _noise_by_shape(seed, n)
    squares = (unshrunk.T @ unshrunk / REPS) * (basis.at_targets.T @ basis.at_targets / len(GRID))
    products = unshrunk.mean(axis=0) * (truth @ basis.at_targets / len(GRID))
    return Survey(basis, signal + sigma * _noise(seed)[0, :n].astype(float), truth, squares, products)
