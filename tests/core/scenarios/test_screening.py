import numpy as np
import pytest
from statlearn.core.scenarios.screening import ScreeningTest


def test_bayes_rule_matches_a_table_of_ten_thousand_people():
    screen = ScreeningTest(sensitivity=0.9, false_alarm=0.05)
    assert screen.positive_rate(0.01) == pytest.approx(585 / 10_000)
    assert screen.posterior(0.01, 1) == pytest.approx(90 / 585)


def test_the_first_posterior_is_the_second_prior():
    screen = ScreeningTest(0.8, 0.1)
    assert screen.posterior(screen.posterior(0.03, 1), 1) == pytest.approx(screen.posterior(0.03, 2))


def test_head_counts_thin_each_group_at_its_own_rate():
    ill, healthy = ScreeningTest(0.9, 0.2).head_counts(np.random.default_rng(0), np.array([0.1]), 1_000_000, 2)
    assert ill[0] + healthy[0] == 1_000_000
    assert ill[:, 0] == pytest.approx([100_000, 90_000, 81_000], rel=0.02)
    assert healthy[:, 0] == pytest.approx([900_000, 180_000, 36_000], rel=0.02)
