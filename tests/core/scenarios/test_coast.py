import numpy as np
import pytest
from statlearn.core.scenarios.coast import Coast


def test_the_bayes_rule_errs_on_the_overlap():
    x, y = Coast(0.15).sample(np.random.default_rng(1), 50_000)
    assert np.mean((x[:, 1] > Coast.boundary(x[:, 0])) != y) == pytest.approx(0.15, abs=0.005)
