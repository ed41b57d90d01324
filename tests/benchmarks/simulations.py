"""A lab's whole result, every setting of its slider included, beside the usual scikit-learn loop at one setting."""

import time
from statistics import median

import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import SplineTransformer
from statlearn.labs import load_lab

from tests.benchmarks.measuring import heading, row

ROUNDS = 5


def one_nn(rng, p, n, reps, **_others):
    for _rep in range(reps):
        x = rng.uniform(-1, 1, (n, p))
        KNeighborsRegressor(1, algorithm="brute").fit(x, np.exp(-8 * (x**2).sum(axis=1))).predict(np.zeros((1, p)))


def refit(model, rng, n, sigma, reps):
    x = np.linspace(0, 1, n)[:, None]
    for _rep in range(reps):
        model.fit(x, np.sin(6 * x[:, 0]) + rng.normal(0, sigma, n)).predict(x)


def bias_variance(rng, df, n, sigma, reps, **_others):
    refit(make_pipeline(SplineTransformer(n_knots=max(2, df - 2)), LinearRegression()), rng, n, sigma, reps)


def knn_regression(rng, k, n, sigma, reps, **_others):
    refit(KNeighborsRegressor(k), rng, n, sigma, reps)


def milliseconds(job, *arguments, **settings):
    started = time.perf_counter()
    job(*arguments, **settings)
    return 1000 * (time.perf_counter() - started)


def run(scratch):
    heading("Lab", "Repetitions", "statlearn", "scikit-learn loop", "Times as fast (≥ 10)")
    for name, loop in {"one-nn": one_nn, "bias-variance": bias_variance, "knn-regression": knn_regression}.items():
        lab = load_lab(name)
        settings = lab.settings({})
        # A new seed each round, so that nothing comes from a cache.
        rounds = [
            (milliseconds(lab.run, {}, seed), milliseconds(loop, np.random.default_rng(seed), **settings))
            for seed in range(ROUNDS)
        ]
        ours, theirs = map(median, zip(*rounds, strict=True))
        row(f"`{name}`", settings["reps"], f"{ours:.1f} ms", f"{theirs:.0f} ms", f"{theirs / ours:.0f}")
