from itertools import product

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import LeaveOneOut, PredefinedSplit, cross_val_predict

from statlearn.core import resampling

RNG = np.random.default_rng(0)
BASIS, Y = RNG.normal(size=(23, 4)), RNG.normal(size=23)
PLACES = resampling.shuffles(23, 2, RNG)
MODEL = LinearRegression(fit_intercept=False)


@pytest.mark.parametrize("size", [1, 4])
def test_the_leverage_shortcut_equals_refitting_without_each_row(size):
    refitted = cross_val_predict(MODEL, BASIS[:, :size], Y, cv=LeaveOneOut())
    assert resampling.leave_one_out_residuals(BASIS, Y)[:, size - 1] == pytest.approx(Y - refitted)


def test_k_fold_with_unequal_folds_matches_scikit_learn():
    for places, mse in zip(PLACES, resampling.k_fold_mse(BASIS, Y, PLACES, 5), strict=True):
        predicted = cross_val_predict(MODEL, BASIS[:, :3], Y, cv=PredefinedSplit(places % 5))
        assert mse[2] == pytest.approx(np.mean((Y - predicted) ** 2))


def test_hold_out_matches_scikit_learn():
    training = PLACES[0] < 15
    predicted = MODEL.fit(BASIS[training], Y[training]).predict(BASIS[~training])
    assert resampling.hold_out_mse(BASIS, Y, PLACES, 15)[0, 3] == pytest.approx(
        np.mean((Y[~training] - predicted) ** 2)
    )


def test_the_bootstrap_share_matches_listing_every_sample():
    listed = np.mean([len(set(sample)) / 4 for sample in product(range(4), repeat=4)])
    assert resampling.bootstrap_share(np.array([4])) == pytest.approx([listed])
    assert resampling.simulate_bootstrap_share(4, 20_000, np.random.default_rng(1)) == pytest.approx(listed, abs=0.005)
