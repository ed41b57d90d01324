import pytest
from scipy import stats
from statlearn.labs.ch02_statistical_learning.best_guess import LAB


@pytest.mark.parametrize("skew", [0, 1, 2, 3])
def test_each_loss_picks_its_own_summary(skew):
    law = stats.pearson3(skew, 45, 15)
    for loss, expected in {"squared": law.mean(), "absolute": law.median(), "lopsided": law.ppf(0.8)}.items():
        assert LAB.run({"loss": loss, "skew": skew}, 0).numbers["best_guess"] == pytest.approx(expected, abs=0.4)


def test_squared_loss_is_the_variance_plus_the_squared_offset():
    numbers = LAB.run({"guess": 35}, 0).numbers
    assert numbers["least_loss"] == pytest.approx(225, rel=0.04)
    assert numbers["expected_loss"] == pytest.approx(325, rel=0.04)
