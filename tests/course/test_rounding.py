from random import Random

import pytest
from statlearn.course.expressions import ExpressionError, evaluate, filled
from statlearn.course.model import Range, Template
from statlearn.course.problems import draw


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("round(2.5)", 3),
        ("round(-2.5)", -3),
        ("round(0.125, 2)", 0.13),
        ("round(2.675, 2)", 2.68),
        ("round(1.15 * 3, 1)", 3.5),
        ("round(2.4999)", 2),
        ("round(1250, -2)", 1300),
        ("round(1e300, 5)", 1e300),
        ("round(2.5e-16, 16)", 3e-16),
    ],
)
def test_a_half_rounds_away_from_zero(expression, value):
    assert evaluate(expression, {}) == value


def test_a_placeholder_rounds_as_round_does():
    assert filled("<<2.5:.0f>> <<0.125:.2f>>", {}) == "3 0.13"


@pytest.mark.parametrize("expression", ["round(1e308 * 10)", "round([1])", "round(1, 0.5)", "mean([])", "sum(1)"])
def test_what_has_no_value_is_refused(expression):
    with pytest.raises(ExpressionError):
        evaluate(expression, {})


@pytest.mark.parametrize("tolerance", ["1%", 0])
def test_zero_does_not_pass_for_a_tiny_answer(tolerance):
    drawn = draw(Template(draw={"a": [2e-16]}, answer="a", tolerance=tolerance), Random(0))
    assert drawn.margin < drawn.answer / 50


@pytest.mark.parametrize("expression", ["0.1 + 0.2 - 0.3", "sqrt(2)^2 - 2", "mean([0.1, 0.2, -0.3])"])
def test_terms_that_cancel_give_zero(expression):
    assert evaluate(expression, {}) == 0


def test_tiny_numbers_survive_a_difference_and_a_range():
    assert evaluate("3e-16 - 1e-16", {}) == pytest.approx(2e-16, abs=0, rel=1e-9)
    template = Template(draw={"a": Range(low=1e-16, high=3e-16, step=1e-16)}, answer="a")
    assert {draw(template, Random(seed)).answer for seed in range(30)} == {1e-16, 2e-16, 3e-16}
