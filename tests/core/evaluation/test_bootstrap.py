from itertools import product

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsRegressor
from statlearn.core.evaluation.bootstrap import (
    bootstrap,
    bootstrap_predictions,
    bootstrap_rows,
    expected_share_drawn,
    simulated_share_drawn,
)
from statlearn.core.methods.knn_regression import KnnRegression


def test_the_share_drawn_matches_listing_every_sample():
    listed = np.mean([len(set(sample)) / 4 for sample in product(range(4), repeat=4)])
    assert expected_share_drawn(np.array([4])) == pytest.approx([listed])
    assert simulated_share_drawn(4, 20_000, np.random.default_rng(1)) == pytest.approx(listed, abs=0.005)


def test_the_standard_error_of_a_mean_is_the_sd_over_root_n():
    y = np.random.default_rng(0).exponential(size=100)
    means = bootstrap(lambda rows: y[rows].mean(), 100, 4000, np.random.default_rng(1))
    assert len(means) == 4000
    assert means.std() == pytest.approx(y.std() / 10, rel=0.04)


def test_refits_match_scikit_learn_on_the_same_samples():
    rng = np.random.default_rng(0)
    x, y, new = rng.normal(size=(30, 2)), rng.normal(size=30), rng.normal(size=(4, 2))
    paths = bootstrap_predictions(KnnRegression(5), x, y, new, 6, np.random.default_rng(1))
    for path, rows in zip(paths, bootstrap_rows(30, 6, np.random.default_rng(1)), strict=True):
        assert path[:, 2] == pytest.approx(KNeighborsRegressor(3).fit(x[rows], y[rows]).predict(new))
