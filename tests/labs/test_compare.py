import numpy as np
import pytest
from statlearn.labs.ch05_resampling.compare import LAB


def test_a_clean_sweep_of_eight_has_the_chance_of_eight_like_tosses():
    assert LAB.run({"only_a": 8, "only_b": 0}, 0).numbers["p_value"] == pytest.approx(2 / 2**8)


def test_repeats_inflate_false_alarms_and_the_remedies_keep_the_level():
    numbers = LAB.run({"repeats": 10}, 0).numbers
    assert numbers["false_alarms"] > 0.45
    assert (numbers["separate"], numbers["corrected"]) == pytest.approx((0.05, 0.05), abs=0.02)


def test_pairing_gains_power_only_when_errors_are_shared():
    independent, nested = (LAB.run({"shared": shared}, 0).numbers for shared in (0.25, 1))
    assert independent["power"] == pytest.approx(independent["unpaired_power"], abs=0.06)
    assert nested["power"] > 0.95 > 0.2 > nested["unpaired_power"]


@pytest.mark.parametrize("end", [0, -1])
def test_the_ends_of_every_range_are_finite(end):
    result = LAB.run({parameter.name: parameter.stops[end] for parameter in LAB.parameters}, 0)
    assert np.isfinite(list(result.numbers.values())).all()
