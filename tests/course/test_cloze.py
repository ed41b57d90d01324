import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from statlearn.course import cloze
from statlearn.errors import UserError


@pytest.mark.parametrize(
    ("text", "number", "front", "back"),
    [
        ("{{c1::a::hint}} {{c2::b}} {{c1::c}}", 1, "[hint] b [...]", "a b c"),
        (r"${{c1::\frac{1}{x^{2}}}}$", 1, "$[...]$", r"$\frac{1}{x^{2}}$"),
        (r"$\frac{{{c1::a}}}{b}$", 1, r"$\frac{[...]}{b}$", r"$\frac{a}{b}$"),
        (r"{{c1::$\{x\}$}}", 1, "[...]", r"$\{x\}$"),
        ("{{c1::I like {{c2::tea}}}}.", 2, "I like [...].", "I like tea."),
        ("{{c1::I like {{c2::tea}}}}.", 1, "[...].", "I like tea."),
        ("std::map {{C1::a}}", 1, "std::map [...]", "std::map a"),
    ],
)
def test_sides(text, number, front, back):
    assert tuple(map(cloze.unmarked, cloze.sides(text, number))) == (front, back)


def test_an_unclosed_gap_is_no_gap_and_deep_nesting_is_refused():
    assert cloze.numbers("{{c1::a}") == []
    with pytest.raises(UserError, match="nest"):
        cloze.numbers("{{c1::" * 10_000)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["{{c1::", "{{c2::", "}}", "}", "{", "::", "\\", "$", "a", "\n"]), max_size=20))
def test_every_gap_that_is_found_is_hidden(pieces):
    text = "".join(pieces)
    for number in cloze.numbers(text):
        front, back = cloze.sides(text, number)
        assert front.count(cloze.MARK_START) == front.count(cloze.MARK_END) == back.count(cloze.MARK_START) > 0
