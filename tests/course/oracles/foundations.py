"""Independent answers to the problems of the lessons on probability, noise, loss and model families."""

from itertools import combinations_with_replacement, product

import numpy as np
from scipy import integrate, optimize, stats
from sklearn.metrics import precision_score


def minimiser(loss, low, high):
    return optimize.minimize_scalar(loss, bounds=(low, high), method="bounded", options={"xatol": 1e-9}).x


def flagged_and_faulty(p, s, a, **_):
    counts = [p * s, p * (100 - s), (100 - p) * a, (100 - p) * (100 - a)]
    return precision_score([1, 1, 0, 0], [1, 0, 1, 0], sample_weight=counts)


def squared_miss(centre, sd, guess):
    """Over two equally likely outcomes with that mean and standard deviation."""
    return np.mean((np.array([centre - sd, centre + sd]) - guess) ** 2)


def room_to_improve(s, r, **_):
    return 1 - squared_miss(0, s, 0) / squared_miss(0, s, np.sqrt(r))


def variance_of_sum(*sds):
    """Enumerate independent terms that are each plus or minus their standard deviation."""
    return np.var([sum(terms) for terms in product(*[(-sd, sd) for sd in sds])])


def best_bake(top, short, over, **_):
    def loss(baked):
        wasted = integrate.quad(lambda demand: over * (baked - demand), 0, baked)[0]
        return wasted + integrate.quad(lambda demand: short * (demand - baked), baked, top)[0]

    return minimiser(loss, 0, top)


ORACLES = {
    "probability/posterior": flagged_and_faulty,
    "probability/two-point-variance": lambda c, q, **_: stats.rv_discrete(values=([0, c], [1 - q, q])).var(),
    "probability/overall-mean": lambda w, wet, dry, **_: np.mean([wet] * int(w) + [dry] * int(100 - w)),
    "learning-problem/count-predictors": lambda columns, **_: len(range(int(columns))[2:]),
    "learning-problem/twin-miss": lambda s, **_: variance_of_sum(s, -s),
    "irreducible-error/by-hand": lambda t, d, s, **_: squared_miss(t, s, t - d),
    "irreducible-error/room-to-improve": room_to_improve,
    "irreducible-error/new-floor": lambda b, w, u, **_: variance_of_sum(b * np.sqrt(w), np.sqrt(u)),
    "best-prediction/price": lambda m, s, d, **_: squared_miss(m, s, m - d),
    "best-prediction/best-of-five": lambda a, b, c, d, z, **_: min(
        range(150), key=lambda guess: sum(abs(y - guess) for y in (a, b, c, d, z))
    ),
    "best-prediction/late-or-not": lambda quick, slow, q, **_: minimiser(
        lambda guess: (1 - q) * (quick - guess) ** 2 + q * (slow - guess) ** 2, 0, 100
    ),
    "best-prediction/bakery": best_bake,
    # A term is the product of two factors, each a predictor or the constant 1.
    "model-families/count-quadratic": lambda p, **_: len(list(combinations_with_replacement(range(int(p) + 1), 2))),
    "model-families/count-cells": lambda p, bins, each, **_: np.full([int(bins)] * int(p), each, dtype=np.int8).sum(),
}
