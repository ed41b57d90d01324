"""Y = f(X) + ε, where part of ε is the effect of a variable that could be measured.

Bicycle hires Y depend on the temperature X and on the weather W = ±1:

    Y = f(X) + σ (W + Z) / √2,   Z standard normal,

so Var(Y | X) = σ² and Var(Y | X, W) = σ²/2. Fits are linear in features that are orthonormal over the
population: Legendre polynomials in X, then W, then coin flips that have nothing to do with Y. The mean squared
gap between two such functions is therefore the squared distance between their coefficients.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.polynomial import legendre

from ..arrays import Floats
from ..caching import cached_by_content
from ..methods.minimum_norm import MinimumNorm
from .even_points import even_points

HOTTEST = 35.0
WEATHER_EFFECT = CHANCE_EFFECT = math.sqrt(0.5)
POWERS = 6
COINS = 4
WEATHER = POWERS  # its column among the features
FEATURES = POWERS + 1 + COINS
MOST_ROWS = 2000
FRESH_ROWS = 20_000
REPS = 200


def hires(x: Floats) -> Floats:
    """The regression function: a cubic that peaks at 24 degrees."""
    return 5 + 60 * (x / 36) ** 2 * (1 - x / 36)


def features(x: Floats, signs: Floats | float = 0.0) -> Floats:
    """One row for each temperature; `signs` fills the columns of the weather and the coins."""
    rows = np.empty((len(x), FEATURES))
    rows[:, :POWERS] = legendre.legvander(2 * x / HOTTEST - 1, POWERS - 1) * np.sqrt(2 * np.arange(POWERS) + 1)
    rows[:, POWERS:] = signs
    return rows


@dataclass(frozen=True)
class Days:
    """Inputs, and the draws that make up their noise."""

    x: Floats
    features: Floats
    noise: Floats  # ε / σ

    def y(self, sigma: float) -> Floats:
        return hires(self.x) + sigma * self.noise


def _noise(weather: Floats, chance: Floats) -> Floats:
    return np.asarray(WEATHER_EFFECT * weather + CHANCE_EFFECT * chance)


def draw_days(rng: np.random.Generator, x: Floats) -> Days:
    signs = rng.choice([-1.0, 1.0], (len(x), 1 + COINS))
    return Days(x, features(x, signs), _noise(signs[:, 0], rng.standard_normal(len(x))))


@cached_by_content(size=1)
def training_and_fresh_days(seed: int) -> tuple[Days, Days]:
    """Training days with evenly spread temperatures, of which a fit takes the first n; and fresh days."""
    rng = np.random.default_rng(seed)
    training = draw_days(rng, HOTTEST * even_points(MOST_ROWS, 1)[:, 0])
    return training, draw_days(rng, rng.uniform(0, HOTTEST, FRESH_ROWS))


@cached_by_content(size=1)
def _hires_coefficients() -> Floats:
    x = np.linspace(0, HOTTEST, POWERS)
    return MinimumNorm().fit(features(x), hires(x)).coefficients


@dataclass(frozen=True)
class HiresModel:
    """Least squares on the first `powers` polynomials and on what else is measured. `powers = 0` is f itself."""

    powers: int
    weather: bool = False
    coins: bool = False

    @property
    def columns(self) -> list[int]:
        columns = list(range(self.powers))
        if self.weather:
            columns.append(WEATHER)
        if self.coins:
            columns.extend(range(WEATHER + 1, FEATURES))
        return columns

    def truth(self, sigma: float) -> Floats:
        """The coefficients of E[Y | the measured variables]."""
        coefficients = _hires_coefficients().copy()
        if self.weather:
            coefficients[WEATHER] += WEATHER_EFFECT * sigma
        return coefficients

    def irreducible(self, sigma: float) -> float:
        """Var(Y | the measured variables)."""
        if self.weather:
            return (sigma * CHANCE_EFFECT) ** 2
        return sigma**2

    def fit(self, days: Days, n: int, sigma: float) -> Floats:
        """The coefficients fitted to the first n days."""
        if not self.powers:
            return self.truth(sigma)
        # Over a few days, two coins can fall alike every time.
        fit = MinimumNorm().fit(days.features[:n, self.columns], days.y(sigma)[:n])
        fitted = np.zeros(FEATURES)
        fitted[self.columns] = fit.coefficients
        return fitted

    def reducible(self, fitted: Floats, sigma: float) -> Floats:
        """E[(f(X) − f̂(X))²] over the population, for each fixed fit along the last axis."""
        return np.asarray(((fitted - self.truth(sigma)) ** 2).sum(axis=-1))


@cached_by_content(size=1)
def _redrawn(seed: int) -> tuple[Floats, Floats]:
    """`REPS` more draws of the training days' weather and chance, one in each column."""
    rng = np.random.default_rng([seed, 1])
    weather = rng.integers(0, 2, (MOST_ROWS, REPS), dtype=np.int8) * np.float32(2) - 1
    return weather, rng.standard_normal((MOST_ROWS, REPS), dtype=np.float32)


@cached_by_content(size=32)
def _refits(seed: int, model: HiresModel, n: int) -> tuple[Floats, Floats]:
    """Least squares is linear in y: a refit is the fit to f, plus σ times the fit to that draw of ε/σ."""
    days = training_and_fresh_days(seed)[0]
    weather, chance = (draws[:n] for draws in _redrawn(seed))
    design = days.features[:n, model.columns]
    solver = np.zeros((FEATURES, n))
    solver[model.columns] = MinimumNorm().solver(design)
    if model.weather:  # a measured variable is part of the fixed design
        weather = days.features[:n, WEATHER, None]
    single = solver.astype(np.float32)  # like the draws, which would otherwise be copied at twice the size
    return solver @ hires(days.x[:n]), _noise(single @ weather, single @ chance).T


def mean_reducible(seed: int, model: HiresModel, n: int, sigma: float) -> float:
    """The reducible error averaged over `REPS` refits, with the measured inputs fixed and the noise redrawn."""
    if not model.powers:
        return 0.0
    to_signal, to_noise = _refits(seed, model, n)
    return float(model.reducible(to_signal + sigma * to_noise, sigma).mean())
