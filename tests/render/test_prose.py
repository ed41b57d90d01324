import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len
from statlearn.render import charset
from statlearn.render.lines import Span, text_of
from statlearn.render.prose import inline, maths_problems, prose


def rows(text, width=40, **options):
    return [text_of(line) for line in prose(text, width, **options)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$5 or $10", ["$5 or $10"]),
        ("*only* 2$x$, at $5 or $10", ["only 2x, at $5 or $10"]),
        (r"\$a\$ 2\*3 &lt; `$b$`", ["$a$ 2*3 < $b$"]),
        ("so $$ a=b $$ holds", ["so", "", "    a = b", "", "holds"]),
        ("so\n$$\na\n+ b\n$$\nholds", ["so", "", "    a + b", "", "holds"]),
        ("<b>E[Y]</b> [/b]", ["<b>E[Y]</b> [/b]"]),
        ("[a]: *b*", ["[a]: b"]),
        ("[ESL](https://example.org/書)", ["ESL (https://example.org/書)"]),
        ("one\ntwo\\\nthree", ["one two", "three"]),
        ("偏差\n變異\nbias", ["偏差變異 bias"]),
        ("# Title\n> quoted\n\n```\nif x:\n\ty\n```", ["Title", "", "│ quoted", "", "  if x:", "      y"]),
        ("9. a\n   - b\n10. c", [" 9. a", "    • b", "10. c"]),
        ("&#x202e; \x1b[0m", [r"\u202e \x1b[0m"]),
        (r"$\nope{*a*}$ and $$\frac1$$", [r"$\nope{*a*}$ and", "", r"  $$\frac1$$"]),
        ("", []),
    ],
)
def test_prose(text, expected):
    assert rows(text) == expected


def test_options_keep_breaks_and_flatten_display_maths():
    assert rows("one\ntwo", keep_breaks=True) == ["one", "two"]
    assert rows(r"$$\frac{a+b}{2}$$", linear=True) == ["  (a + b)/2"]


def test_emphasis_beside_chinese_punctuation():
    assert inline("這是**「偏差」**的意思") == [Span("這是"), Span("「偏差」", "bold"), Span("的意思")]


def test_a_title_is_one_line_and_never_a_list():
    assert inline("1. *The* $x^2$\nrule") == [Span("1. "), Span("The", "italic"), Span(" x² rule")]


def test_short_maths_stays_whole_and_long_maths_breaks_after_an_operator():
    assert rows("we know $a + b = c$", 14) == ["we know", "a + b = c"]
    assert rows("so $f(a, b) = g(a + b) + h(a + b)$", 20) == ["so f(a, b) =", "g(a + b) + h(a + b)"]


def test_a_highlight_covers_text_code_and_maths():
    assert prose("a \ue000b $x$\n\n`c\ue001d`", 40) == [
        [Span("a "), Span("b x", "accent bold")],
        [],
        [Span("c", "code accent bold"), Span("d", "code")],
    ]


@pytest.mark.parametrize("text", ["aaaaaaaaa❤\ue000\ufe0fb\ue001 c", "aaaaaaaaa\ue000❤\ue001\ufe0fb c"])
def test_a_highlight_does_not_part_an_emoji_from_what_widens_it(text):
    assert [text_of(line) for line in prose(text, 10)] == ["aaaaaaaaa", "❤\ufe0fb c"]


def test_tables_align_wide_characters_and_wrap_to_fit():
    text = "| 名稱 | n |\n|---|--:|\n| a few words | 10 |\n| $\\|x\\|$ | 5 |"
    assert rows(text) == ["名稱           n", "─" * 16, "a few words   10", "‖x‖            5"]
    assert rows(text, 10) == ["名稱     n", "─" * 10, "a few   10", "words", "", "‖x‖      5"]


def test_text_that_the_parser_would_drop_is_shown_as_typed():
    ragged = "| a | b |\n|---|---|\n| P(A|B) | $|kept|$ |"
    assert rows(ragged) == ragged.split("\n")
    assert "more cells" in maths_problems(ragged)[0]
    assert rows(">" * 30 + " kept") == [">" * 30 + " kept"]


def test_problems_name_the_formula_and_the_remedy():
    wide = r"$$\frac{" + "a" * 50 + "}{2}$$"
    unknown, too_wide, unpaired = maths_problems(rf"$\nope$ and $x$ {wide} $\alpha $", 40)
    assert r"$\nope$" in unknown and "spelling" in unknown
    assert "40 columns" in too_wide
    assert r"$\alpha $" in unpaired and "dollars" in unpaired
    assert "".join(rows(wide)).replace(" ", "") == "a" * 50 + "/2"
    assert maths_problems(r"$5, `$\alpha`, \$\beta and " + wide) == []


def test_a_change_of_character_set_is_not_hidden_by_the_cache(monkeypatch):
    assert rows(r"- $\alpha$") == ["• α"]
    monkeypatch.setattr(charset, "_ascii", True)
    assert rows(r"- $\alpha$") == ["* alpha"]


def test_parsers_are_imported_only_when_needed():
    script = """
import sys
from statlearn.render.prose import prose
for text in ("E[Y] costs $5", "$x_i^*$", "*a*"):
    prose(text, 40)
    print("statlearn.render.maths" in sys.modules, "markdown_it" in sys.modules)
"""
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert output.splitlines() == ["False False", "True False", "True True"]


_FRAGMENTS = [
    *"$*_`|>#[]()\\{}^\n\t\x1b\ue000\ue001 a中。\u0302",
    "$$",
    "\n\n",
    "- ",
    "1. ",
    "|a|b|\n|-|-|\n",
    r"\frac",
]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(_FRAGMENTS), max_size=30).map("".join), st.integers(1, 30), st.booleans())
def test_any_text_fits_and_is_safe(text, width, keep_breaks):
    for row in rows(text, width, keep_breaks=keep_breaks):
        assert cell_len(row) <= width
        assert row.isprintable()
