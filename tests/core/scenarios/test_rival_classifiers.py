import numpy as np
import pytest
from scipy import stats
from statlearn.core.scenarios.rival_classifiers import simulate_power


def test_power_when_a_makes_every_mistake_of_b_is_the_chance_of_six_disagreements():
    power = simulate_power(0.25, 0.2, 0.2, 100, 0.05, 20_000, np.random.default_rng(0))
    assert power.paired == pytest.approx(stats.binom.sf(5, 100, 0.05), abs=0.01)
