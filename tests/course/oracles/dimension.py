"""Independent answers to the problems on local averages, dimension and the closing exercises."""

from itertools import count
from statistics import multimode

import numpy as np
from scipy import integrate, optimize, spatial, stats
from sklearn.neighbors import KNeighborsRegressor, RadiusNeighborsRegressor


def window_mean(x, y, x0, h):
    return RadiusNeighborsRegressor(radius=h).fit(np.array(x)[:, None], y).predict([[x0]])[0]


def window_standard_error(n, sigma, h, **_):
    inside = np.abs((np.arange(n) + 0.5) * 10 / n - 5) <= h
    return sigma * np.linalg.norm(inside / inside.sum())


def parabola_bias(c, x0, d, **_):
    x = np.array([x0 - d, x0, x0 + d])
    return window_mean(x, c * x**2, x0, d + 0.1) - c * x0**2


def cubic_bias2(sd, **_):
    return stats.norm(0, sd).expect(lambda x: (x + 1) ** 3 / 2 - 0.5) ** 2


def tea_price(a, b, y1, y2, y3, y4, y5, y6, **_):
    teas = [[1, 6], [2, 1], [4, 4], [5, 8], [7, 2], [8, 6]]
    return KNeighborsRegressor(3).fit(teas, [y1, y2, y3, y4, y5, y6]).predict([[a, b]])[0]


def break_even(b, d, sigma, **_):
    return optimize.brentq(lambda n: b + 2 * sigma**2 / n - d * sigma**2 / n, 1, 1e6)


def smallest_winning_k(near, **_):
    neighbours = ["oolong"] * int(near) + ["black"] * 100
    return next(k for k in count(1) if multimode(neighbours[:k]) == ["black"])


def matrix_size(years, gauges, **_):
    return np.column_stack([np.zeros((52 * int(years), int(gauges))), np.zeros(52 * int(years))]).size


ORACLES = {
    "local-averaging/by-hand": lambda a, b, c, d, u, v, **_: window_mean(
        [2.1, 2.6, 2.9, 3.3, 3.8, 4.6], [a, b, c, d, u, v], 3, 0.5
    ),
    "local-averaging/compute-standard-error": window_standard_error,
    "local-averaging/compute-bias": parabola_bias,
    "local-averaging/compute-miss": lambda m, sigma, b, **_: stats.norm(b, sigma / np.sqrt(m)).moment(2),
    # The largest of p uniform coordinates, which a corner box must cover, is Beta(p, 1).
    "curse/compute-edge": lambda r, p, **_: stats.beta(p, 1).ppf(r),
    "curse/compute-rows": lambda p, m, side, **_: m / stats.binom.pmf(p, p, side),
    "curse/compute-shell": lambda p, delta, **_: integrate.quad(lambda t: p * t ** (p - 1), 1 - delta, 1)[0],
    "far-neighbours/compute-median": lambda n, p, **_: stats.beta(p, 1).ppf(stats.beta(1, n).median()),
    "far-neighbours/compute-mse": lambda truth, centre, sd, **_: stats.norm(centre - truth, sd).moment(2),
    "far-neighbours/compute-cubic-bias": cubic_bias2,
    "exercises/matrix-size": matrix_size,
    "exercises/distance": lambda a, b, c, u, v, w, **_: spatial.distance.euclidean([a, b, c], [a + u, b + v, c + w]),
    "exercises/tea-price": tea_price,
    "exercises/compute-break-even": break_even,
    # For least squares, the variance raises the test MSE by as much as it lowers the training MSE.
    "exercises/compute-missing-curve": lambda test, train, noise, **_: (test + train) / 2 - noise,
    "exercises/compute-smallest-k": smallest_winning_k,
}
