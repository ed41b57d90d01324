import pytest
from scipy import stats
from statlearn.labs.ch00_primers.base_rate import LAB
from statlearn.labs.model import NoResult


@pytest.mark.parametrize(("tests", "expected"), [(1, 90 / 585), (2, 81 / (81 + 24.75))])
def test_the_head_count_agrees_with_bayes_rule(tests, expected):
    numbers = LAB.run({"tests": tests}, 0).numbers
    assert numbers["bayes"] == pytest.approx(expected)
    assert numbers["posterior"] == pytest.approx(expected, rel=0.03)


def test_daily_positives_are_binomial():
    numbers, law = LAB.run({"visitors": 400}, 0).numbers, stats.binom(400, 0.0585)
    assert numbers["daily_mean"] == pytest.approx(law.mean(), rel=0.02)
    assert numbers["daily_sd"] == pytest.approx(law.std(), rel=0.04)
    assert numbers["formula_sd"] == pytest.approx(law.std())


def test_no_positives_is_explained():
    with pytest.raises(NoResult, match="Lower tests"):
        LAB.run({"sensitivity": 0.001, "false_alarm": 0.001, "tests": 4}, 0)


def test_the_two_sources_of_positives_match_their_joint_probabilities():
    _now, healthy, ill = LAB.run({}, 0).view("sources").panels[0].layers
    assert ill.y == pytest.approx(1e6 * 0.9 * ill.x, rel=0.1)
    assert healthy.y == pytest.approx(1e6 * 0.05 * (1 - healthy.x), rel=0.03, abs=30)
