"""A field's yield over the unit square, recovered from noisy readings at fixed, evenly spread sites."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..caching import cached_by_content
from ..methods.thin_plate import ThinPlateFit, ThinPlateSpline
from .even_points import even_points

SIDE = 25
MOST_ROWS = 2000
REPS = 200
CENTRES = (np.arange(SIDE) + 0.5) / SIDE
GRID = np.stack(np.meshgrid(CENTRES, CENTRES), axis=-1).reshape(-1, 2)
SUMMIT = (0.34, 0.62)

# One fit serves every penalty, so the method's own does not matter here.
_SPLINE = ThinPlateSpline(penalty=0)


def true_yield(x: Floats, hill: bool) -> Floats:
    """A tilted plane, with or without a hill on it."""
    plane = 3 + 4 * x[:, 0] + x[:, 1]
    bump = 5 * np.exp(-((x - SUMMIT) ** 2).sum(axis=1) / 0.07)
    return np.asarray(plane + hill * bump)


@dataclass(frozen=True)
class FieldFits:
    """The fit to one data set, and the moments of `REPS` like it, which give their mean error at any penalty."""

    fit: ThinPlateFit
    y: Floats
    shapes_on_grid: Floats
    truth: Floats  # on `GRID`
    squares: Floats
    products: Floats

    def surface(self, penalty: float) -> Floats:
        """The fit to this data set, on `GRID`."""
        return self.shapes_on_grid @ self.fit.coefficients(penalty)

    def train_mse(self, penalty: float) -> float:
        fitted = self.fit.shapes.at_data @ self.fit.coefficients(penalty)
        return float(np.mean((self.y - fitted) ** 2))

    def df(self, penalty: float) -> float:
        return float(self.fit.shapes.kept(penalty).sum())

    def reducible(self, penalty: float) -> float:
        """The mean of (f̂ − f)² = f̂² − 2 f̂ f + f² over the grid and the repetitions."""
        kept = self.fit.shapes.kept(penalty)
        error = kept @ self.squares @ kept - 2 * kept @ self.products + np.mean(self.truth**2)
        return max(0.0, float(error))


@cached_by_content(size=12)
def field_fits(seed: int, n: int, sigma: float, hill: bool) -> FieldFits:
    sites = even_points(n, 2)
    signal = true_yield(sites, hill)
    truth = true_yield(GRID, hill)
    on_grid = _shapes_on_grid(n)
    # The spline is linear in y: a refit is the fit to f, plus σ times the fit to that draw of the noise.
    refits = _SPLINE.fit(sites, signal).unshrunk + sigma * _fits_to_noise(seed, n)
    squares = (refits.T @ refits / REPS) * (on_grid.T @ on_grid / len(GRID))
    products = refits.mean(axis=0) * (truth @ on_grid / len(GRID))
    y = signal + sigma * _noise(seed)[0, :n].astype(float)
    return FieldFits(_SPLINE.fit(sites, y), y, on_grid, truth, squares, products)


@cached_by_content(size=12)
def _shapes_on_grid(n: int) -> Floats:
    return _SPLINE.fit(even_points(n, 2), np.zeros(n)).shapes.at(GRID)


@cached_by_content(size=1)
def _noise(seed: int) -> Floats:
    """[repetition, site]. The first repetition is the data set on show."""
    return np.random.default_rng(seed).standard_normal((REPS, MOST_ROWS), dtype=np.float32)


@cached_by_content(size=12)
def _fits_to_noise(seed: int, n: int) -> Floats:
    return _SPLINE.fit(even_points(n, 2), _noise(seed)[:, :n]).unshrunk
