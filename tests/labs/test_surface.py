import numpy as np
import pytest
from statlearn.labs.ch02_statistical_learning.surface import LAB


def test_a_true_plane_costs_three_parameters_of_variance():
    numbers = LAB.run({"truth": "flat", "model": "plane", "n": 200, "sigma": 2}, 0).numbers
    assert numbers["df"] == 3
    assert numbers["reducible"] == pytest.approx(3 * 4 / 200, rel=0.15)


def test_no_smoothing_interpolates():
    numbers = LAB.run({"smoothness": 0, "n": 60}, 0).numbers
    assert (numbers["train_mse"], numbers["df"]) == pytest.approx((0, 60))


def test_the_spline_says_when_it_has_too_few_knots_to_interpolate():
    assert "120 knots" in LAB.run({"smoothness": 0, "n": 500}, 0).note


def test_maps_have_water_across_and_compost_up():
    heights = LAB.run({"truth": "flat"}, 0).view("truth").panels[0].layers[0].z
    assert np.allclose(np.diff(heights, axis=1), 4 / 25)
    assert np.allclose(np.diff(heights, axis=0), 1 / 25)


def test_the_plane_stalls_at_the_error_of_the_best_plane():
    heights = LAB.run({}, 0).view("truth").panels[0].layers[0].z
    design = np.column_stack([np.ones(heights.size), *np.indices(heights.shape).reshape(2, -1)])
    squared_bias = np.linalg.lstsq(design, heights.ravel())[1][0] / heights.size
    numbers = LAB.run({}, 0).numbers
    assert numbers["last_plane_error"] == pytest.approx(squared_bias, rel=0.01)
    assert round(squared_bias + 3 / 60, 1) == round(numbers["plane_error"], 1) == 1.3  # as model-families states
