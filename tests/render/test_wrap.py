from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len
from statlearn.render.lines import Span, pad, restyled, text_of, truncate
from statlearn.render.wrap import paragraph, wrap


def rows(text, width):
    return [text_of(line) for line in paragraph(text, width)]


def test_a_word_in_two_styles_stays_whole_under_a_hanging_indent():
    line = [Span("one un"), Span("biased", "bold"), Span(" fit")]
    assert wrap(line, 11, [Span("1. ")], [Span("   ")]) == [
        [Span("1. one")],
        [Span("   un"), Span("biased", "bold")],
        [Span("   fit")],
    ]


def test_chinese_punctuation_stays_with_its_character():
    assert rows("偏差很大。變異（很小）", 8) == ["偏差很", "大。變異", "（很小）"]
    assert rows("用 KNN預測", 8) == ["用 KNN預", "測"]


def test_combining_marks_stay_with_their_base():
    assert rows("f̂f̂f̂", 2) == ["f̂f̂", "f̂"]


def test_no_break_spaces_give_way_only_to_a_narrow_row():
    assert rows("so a\xa0=\xa0bb", 7) == ["so", "a = bb"]
    assert rows("aa\xa0=\xa0bb", 5) == ["aa =", "bb"]


def test_truncate_pad_and_restyle():
    assert text_of(truncate([Span("偏差"), Span("變異", "bold")], 6)) == "偏差…"
    assert truncate([Span("fits")], 4) == [Span("fits")]
    assert truncate([Span("gone")], 0) == []
    assert text_of(pad([Span("偏")], 4)) == "偏  "
    assert restyled([Span("a", "bold"), Span("b")], "bold") == [Span("a", "bold"), Span("b", "bold")]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.text("ab 偏差。（\u0302\xa0😀—", max_size=60), st.integers(2, 12))
def test_wrapping_fits_and_loses_only_spaces(text, width):
    wrapped = rows(text, width)
    assert max(map(cell_len, wrapped)) <= width
    assert "".join("".join(wrapped).split()) == "".join(text.split())
