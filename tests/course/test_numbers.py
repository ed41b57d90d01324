import math
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from statlearn.course.expressions import ExpressionError, evaluate, filled
from statlearn.course.numbers import read_number
from statlearn.errors import Unreadable


@pytest.mark.parametrize(
    "typed",
    ["0.25", ".25", "25%", "25 %", "1/4", "2.5e-1", "2.5E-1", " 0,25 ", "00.25", "¼", "０．２５", "0。25", "２５％",
     "0.5^2", "0.5²", "2⁻²", "=1−3/4", "sqrt(1/16)", "√0.0625", "0.5×0.5", "0,250", "min(0.25,1)", "2.5e1%", "1 in 4",
     "2.5x10^-1", "2.5 X 10^(-1)", "2.5·10⁻¹", "0.5 x 0.5", "1-0.75", "100%-75%", "0.5 - 0.25"],
)  # fmt: skip
def test_a_quarter_as_people_type_it(typed):
    assert read_number(typed, share=True) == pytest.approx(0.25)


@pytest.mark.parametrize(("typed", "value"), [("1,000,000", 1e6), ("1,000.5", 1000.5), ("-2^2", -4), ("10²", 100)])
def test_other_numbers(typed, value):
    assert read_number(typed) == value


@pytest.mark.parametrize(
    "typed",
    ["", "1,000", "1 000", "1½", "1.2.3", "1/4%", "1/0", "9^9^9", "9**9**9", "1e999", "nan", "inf", "half", "2<3",
     "1,2,3", "(-8)^0.5", "__import__('os')", "'a'*9", "[1]*9", "factorial(99999)", "(" * 400, "1" * 9000, "0x10",
     "3j", "1_0", "True", "0.2 or 0.3", "1 is 4"],
    ids=lambda typed: typed[:20],
)  # fmt: skip
def test_what_is_ambiguous_or_no_number_is_asked_for_again(typed):
    with pytest.raises(Unreadable):
        read_number(typed)


def test_a_share_above_one_is_asked_for_again():
    with pytest.raises(Unreadable, match="%"):
        read_number("25", share=True)


@pytest.mark.parametrize("share", [False, True, "percent"])
@pytest.mark.parametrize(
    "typed",
    ["10-20%", "10% - 20%", "10%-20", "1-5%", "0.1–0.2", "0,1-0,2", "10 to 20", "１０～２０％", "~3-4", "10到20"],
)
def test_a_range_is_asked_for_again(typed, share):
    with pytest.raises(Unreadable, match="range"):
        read_number(typed, share)


@pytest.mark.parametrize(
    ("typed", "value"), [("1-0.05", 0.95), ("(3-5)", -2), ("-3-5", -8), ("1e-5", 1e-5), ("2-2", 0)]
)
def test_a_subtraction_is_no_range(typed, value):
    assert read_number(typed) == pytest.approx(value)


@pytest.mark.parametrize(
    ("typed", "value"), [("30", 0.3), ("30%", 0.3), ("100-70", 0.3), ("3/10", 0.3), ("0.3%", 0.003), ("0", 0)]
)
def test_a_percentage_needs_no_sign(typed, value):
    assert read_number(typed, "percent") == pytest.approx(value)


def test_a_small_percentage_without_its_sign_is_asked_for_again():
    with pytest.raises(Unreadable, match=r"0\.3 could be 30% or 0\.3%"):
        read_number("0.3", "percent")


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"0123456789.,%^*/+-()e ²½√[]'\\\x00\ud800", "sqrt", "max", "comb", "mean", "pi"])))
def test_any_typing_gives_a_finite_number_or_a_question(pieces):
    with suppress(Unreadable):
        assert math.isfinite(read_number("".join(pieces)))


@pytest.mark.parametrize(
    ("expression", "cause"),
    [("9^9^9", "too large"), ("varianc", "Did you mean 'variance'"), ("variance.real", "not arithmetic"),
     ("knn_mean(1, [2, 2], [0, 1])", "tie"), ("comb(10^9, 10^8)", "up to"), ("binomial_tail(1, 5, 7)", "no value")],
)  # fmt: skip
def test_a_bad_expression_says_why(expression, cause):
    with pytest.raises(ExpressionError, match=cause):
        evaluate(expression, {"variance": 1})


def test_placeholders_suit_text_and_maths():
    names = {"a": 2.5e-8, "b": 0.125, "n": 1000}
    assert filled("<<a>>, <<b:%>>, <<-b:.1f>> and <<n>>", names) == "2.5e-8, 12.5%, −0.1 and 1000"
    assert filled(r"$\frac{<<a>>}{<<b:%>>}$", names) == r"$\frac{2.5 \times 10^{-8}}{12.5\%}$"
    assert filled("<<10.26>> <<1/3>>", {}, in_full=True) == "10.26 0.333"
    assert filled("<<1 - a * n:%>>", names) == "99.9975%"
