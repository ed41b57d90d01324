import numpy as np
import pytest
from statlearn.core.scenarios.bicycle_hires import POWERS, training_and_fresh_days
from statlearn.labs.ch02_statistical_learning.noise import LAB


@pytest.mark.parametrize("fit", ["line", "curve", "truth"])
@pytest.mark.parametrize("hidden", ["unmeasured", "measured", "junk"])
def test_the_two_parts_add_up_to_the_error_measured_on_new_days(fit, hidden):
    numbers = LAB.run({"fit": fit, "hidden": hidden, "n": 20}, 3).numbers
    assert numbers["reducible"] + numbers["irreducible"] == pytest.approx(numbers["test_mse"], rel=0.04)


def test_only_an_informative_variable_lowers_the_floor():
    changes = [{"n": 10}, {"n": 2000}, {"fit": "line"}, {"hidden": "junk"}, {"hidden": "measured"}]
    floors = [LAB.run({"sigma": 3, **change}, 0).numbers["irreducible"] for change in changes]
    assert floors == pytest.approx([9, 9, 9, 9, 4.5])


def test_without_noise_the_curve_is_exact():
    assert LAB.run({"sigma": 0, "n": 10}, 0).numbers["test_mse"] == pytest.approx(0, abs=1e-12)


def test_a_twin_doubles_the_variance_of_the_miss():
    assert LAB.run({"sigma": 3}, 0).numbers["twin_miss"] ** 2 == pytest.approx(18, rel=0.04)


@pytest.mark.parametrize("hidden", ["unmeasured", "measured", "junk"])
def test_the_error_at_each_temperature_averages_to_the_error_on_new_days(hidden):
    result = LAB.run({"hidden": hidden, "n": 20}, 3)
    total = result.view("parts").panels[0].layers[-1]
    assert np.trapezoid(total.y, total.x) / np.ptp(total.x) == pytest.approx(result.numbers["test_mse"], rel=0.04)


def test_ten_days_cost_what_the_least_squares_formula_says():
    design = training_and_fresh_days(0)[0].features[:10, :POWERS]
    exact = 4 * (1 + np.trace(np.linalg.inv(design.T @ design)))
    assert 7 < exact < 8  # as the sketch in irreducible-error states
    assert LAB.run({"n": 10}, 0).numbers["expected_mse"] == pytest.approx(exact, rel=0.06)
