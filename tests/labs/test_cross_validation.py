import numpy as np
import pytest
from statlearn.labs.ch05_resampling.cross_validation import LAB


def test_leave_one_out_matches_the_published_values():
    loocv = [LAB.run({"degree": degree}, 0).numbers["loocv"] for degree in range(1, 6)]
    assert loocv == pytest.approx([24.2315, 19.2482, 19.3350, 19.4244, 19.0332], abs=5e-5)


def test_as_many_folds_as_cars_is_leave_one_out():
    numbers = LAB.run({"degree": 10, "folds": 392}, 0).numbers
    assert numbers["kfold"] == pytest.approx(numbers["loocv"])
    assert numbers["mean_leverage"] == pytest.approx(11 / 392)


def test_a_bootstrap_sample_holds_632_rows_in_a_thousand():
    assert LAB.run({}, 0).numbers["in_bag"] == pytest.approx(0.632, abs=0.004)


def test_only_choosing_inside_the_folds_reports_that_noise_is_noise():
    numbers = LAB.run({}, 0).numbers
    assert numbers["honest_error"] == pytest.approx(0.5, abs=0.05)
    assert numbers["leaky_error"] < 0.15


@pytest.mark.parametrize("split", [0.1, 0.95])
def test_the_hardest_fits_stay_finite(split):
    numbers = LAB.run({"degree": 10, "folds": 2, "split": split, "features": 11}, 0).numbers
    assert np.isfinite(list(numbers.values())).all()
    assert numbers["holdout_low"] > 0
