from itertools import product

import numpy as np
import pytest
from scipy import stats
from statlearn.labs.ch05_resampling.binomial_test import LAB


def test_reference_values():
    numbers = LAB.run({"m": 10, "eps0": 0.3, "alpha": 0.1, "errors": 5, "true_eps": 0.5}, 0).numbers
    expected = {"max_errors": 5, "critical_rate": 0.5, "size": 0.04735, "p_value": 0.1503, "power": 0.3770}
    assert {name: numbers[name] for name in expected} == pytest.approx(expected, abs=5e-5)
    assert numbers["rejected"] == pytest.approx(0.3770, abs=0.035)


@pytest.mark.parametrize("m", [10, 100, 5000])
def test_the_marked_bars_add_up_to_the_size(m):
    result = LAB.run({"m": m, "reps": 10}, 0)
    passes, rejected = result.view("test").panels[0].layers[:2]
    cut = result.numbers["max_errors"]
    assert sum(rejected.y) == pytest.approx(stats.binom.sf(cut, m, 0.3), abs=1e-4)
    assert sum(passes.y) == pytest.approx(stats.binom.cdf(cut, m, 0.3), abs=1e-4)


def test_impossible_settings_are_explained():
    assert "capped" in LAB.run({"m": 3, "errors": 9}, 0).note
    never = LAB.run({"m": 1, "eps0": 0.1, "alpha": 0.1, "errors": 1}, 0)
    assert "raise m" in never.note
    assert never.numbers["power"] == 0


def test_every_corner_has_finite_readouts_and_axes_with_room():
    ends = (0.001, 0.999)
    for m, eps0, alpha, true_eps in product((1, 100_000), ends, ends, ends):
        result = LAB.run({"m": m, "eps0": eps0, "alpha": alpha, "true_eps": true_eps, "reps": 10}, 0)
        assert np.isfinite(list(result.numbers.values())).all()
        assert all(p.x.low < p.x.high and p.y.low < p.y.high for view in result.views for p in view.panels)


@pytest.mark.parametrize(("m", "errors"), [(10, 0), (10, 5), (10, 10), (5000, 1537)])
def test_the_marked_tail_adds_up_to_the_p_value(m, errors):
    view = next(view for view in LAB.run({"m": m, "errors": errors}, 0).views if view.name == "tail")
    _fewer, tail = view.panels[0].layers
    assert sum(tail.y) == pytest.approx(stats.binom.sf(errors - 1, m, 0.3), abs=1e-4)
