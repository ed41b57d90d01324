"""Independent answers to the problems on flexibility and error.

An expected squared error depends only on the noise's mean and variance, so it is found by listing every outcome
of a noise that is +σ or −σ.
"""

import itertools

import numpy as np
from scipy.optimize import brentq
from sklearn.metrics import mean_squared_error
from sklearn.neighbors import kneighbors_graph


def outcomes(count, variance):
    return np.sqrt(variance) * np.array(list(itertools.product((-1, 1), repeat=int(count))))


def point_error(truth, centre, variance, noise):
    return np.mean([(y - fit) ** 2 for y in truth + outcomes(1, noise) for fit in centre + outcomes(1, variance)])


def error_of_mean(truth, means, noise):
    draws = outcomes(len(means) + 1, noise)
    return mean_squared_error(truth + draws[:, 0], (means + draws[:, 1:]).mean(axis=1))


def smoother_gap(smoother, noise):
    """Fresh responses err by σ²(n + ‖S‖²)/n and the training ones by σ²‖I − S‖²/n, bias aside."""
    n = len(smoother)
    return noise * (n + np.sum(smoother**2) - np.sum((np.eye(n) - smoother) ** 2)) / n


def least_squares_gap(predictors, n, noise):
    x = np.column_stack([np.ones(int(n)), np.random.default_rng(0).normal(size=(int(n), int(predictors)))])
    return smoother_gap(x @ np.linalg.pinv(x), noise)


def knn_gap(k, noise):
    x = np.random.default_rng(0).random((20, 1))  # the gap is the same for any number of rows
    return smoother_gap(kneighbors_graph(x, int(k), include_self=True).toarray() / k, noise)


ORACLES = {
    "train-test/mse-by-hand": lambda a, b, c, u, v, w, **_: mean_squared_error([a, b, c], [a - u, b - v, c - w]),
    "train-test/mean-of-n": lambda n, noise, **_: error_of_mean(3, np.full(int(n), 3), noise),
    "bias-variance/add-up": lambda truth, bias, v, noise, **_: point_error(truth, truth + bias, v, noise),
    "bias-variance/find-variance": lambda bias, sigma, total, **_: brentq(
        lambda v: point_error(0, bias, v, sigma**2) - total, 0, 100
    ),
    "bias-variance/bias-from-refits": lambda a, b, c, d, truth, **_: (
        mean_squared_error([truth] * 4, [a, b, c, d]) - np.var([a, b, c, d])
    ),
    "bias-variance/knn-error": lambda truth, a, b, c, noise, **_: error_of_mean(truth, np.array([a, b, c]), noise),
    "optimism/least-squares": lambda p, n, sigma, **_: least_squares_gap(p, n, sigma**2),
    "optimism/cp-by-hand": lambda train, d, n, noise, **_: train + least_squares_gap(d - 1, n, noise),
    "optimism/knn-in-sample": lambda train, k, noise, **_: train + knn_gap(k, noise),
    "diagnosis/share-of-shift": lambda moved, **_: moved,
    "diagnosis/rows-needed": lambda train, fresh, n, goal, **_: brentq(
        lambda rows: (fresh - train) * n / rows - goal, 1, 1e6
    ),
}
