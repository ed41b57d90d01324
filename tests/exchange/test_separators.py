"""Text files that could be read in more than one way."""

import pytest


@pytest.fixture
def bring(here, tmp_path):
    def bring(text, *options, status=0):
        (tmp_path / "words.txt").write_bytes(text.encode())
        return here.run("import", tmp_path / "words.txt", *options, status=status)

    return bring


@pytest.mark.parametrize(
    ("text", "rival", "separator", "expected"),
    [
        (
            "大,big;large\n小,small;little\n快,fast;quick\n",
            "semicolon",
            "comma",
            {"大": "big;large", "小": "small;little", "快": "fast;quick"},
        ),
        ("大, big;large\n", "semicolon", "comma", {"大": "big;large"}),
        ("big, large;groß\n", "comma", "semicolon", {"big, large": "groß"}),
        ("Words, March\na;b,c\nd;e,f\n", "comma", "semicolon", {"a": "b,c", "d": "e,f"}),
        ("cat|small, furry\n", "comma", "pipe", {"cat": "small, furry"}),
        ("cat: small, furry\n", "comma", "colon", {"cat": "small, furry"}),
        ("{{c1::a}} is, yes\n", "comma", "tab", {"[...] is, yes": "a is, yes"}),
        ("a\tb, c\nd, e\nf, g\n", "comma", "tab", {"a": "b, c\nd, e\nf, g"}),
    ],
    ids=range(8),
)
def test_two_readings_are_named_and_the_option_chooses(text, rival, separator, expected, bring, here):
    said = bring(text, status=1)
    assert f"--separator {rival}" in said and f"--separator {separator}" in said
    assert here.files() == {}
    bring(text, "--separator", separator)
    assert here.pairs() == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("front,back\n大,big;large\n", {"大": "big;large"}),
        ('"Term"|"Definition"\na|b, c\n', {"a": "b, c"}),
        ('a;"b, c"\n', {"a": "b, c"}),
        ('a,"b\tc"\n', {"a": "b c"}),
        ("a, b\tc; d\n", {"a, b": "c; d"}),
        ("P(A|B),a chance\nb,c\nd,e: f\n", {"P(A|B)": "a chance", "b": "c", "d": "e: f"}),
        ("{{c1::a}} b,c\n", {"[...] b": "a b\n\nc"}),
    ],
    ids=range(7),
)
def test_a_header_quotes_or_tabs_leave_one_reading(text, expected, bring, here):
    bring(text)
    assert {front: back.split() for front, back in here.pairs().items()} == {
        front: back.split() for front, back in expected.items()
    }


@pytest.mark.parametrize(("name", "mark"), [("TAB", "\t"), ("\\t", "\t"), (";", ";"), (" - ", " - "), ("、", "、")])
def test_any_separator_can_be_named(name, mark, bring, here):
    bring(f'a,1{mark}"b{mark}c"\n', "--separator", name)
    assert list(here.pairs()) == ["a,1"]
    assert here.cards()["a,1"].note.back == f"b{mark}c"


@pytest.mark.parametrize("name", ["tabs", "", '"', "\n"])
def test_what_is_no_separator_is_refused(name, bring):
    assert "not a separator" in bring("a,b\n", "--separator", name, status=1)


def test_backs_of_several_lines_as_quizlet_writes_them(bring, here):
    text = "Parts of test error\t- bias squared\n- variance\n- noise\nSteps of CV\t1. split\n2. fit\n3. score\n"
    said = bring(text, status=1)
    assert "line 2 has no separator" in said and "--separator tab" in said
    assert "joined to the back above: 4" in bring(text, "--separator", "tab")
    assert here.pairs() == {
        "Parts of test error": "- bias squared\n- variance\n- noise",
        "Steps of CV": "1. split\n2. fit\n3. score",
    }


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("mean\tthe average;median\tthe middle value;mode\tthe most common value;", []),
        ("mean\tthe average;median\tthe middle value", ["--separator", "tab"]),
        ("mean,the average;median,the middle value;", ["--separator", "comma"]),
        ("a\tb###c\td###e\tf###", []),
    ],
    ids=range(4),
)
def test_cards_that_share_a_line_are_refused(text, options, bring):
    assert "line 1 seems to hold several cards" in bring(text, *options, status=1)


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1,2\n3,4\n",
        "x;y\n1,5;2,5\n3,5;4,5\n",
        "1e-3\t-2\n.5\tNA\n",
        '"","murder","assault"\n"Alabama",13.2,236\n"Alaska",10,263\n',
        "day,price\n2024-01-02,$3\n2024-01-03,$4\n",
    ],
    ids=range(5),
)
def test_a_table_of_numbers_is_no_deck(text, bring, here):
    said = bring(text, status=1)
    assert "table of numbers" in said and "--separator" in said
    assert here.files() == {}


@pytest.mark.parametrize(("header", "options"), [("", ["--separator", "comma"]), ("front,back\n", [])])
def test_numbers_are_cards_if_one_insists(header, options, bring, here):
    bring(header + "2,4\n3,9\n", *options)
    assert here.pairs() == {"2": "4", "3": "9"}


def test_a_number_on_one_side_makes_a_card(bring, here):
    bring("Hastings,1066\n7,seven\n")
    assert here.pairs() == {"Hastings": "1066", "7": "seven"}


def test_html_in_a_plain_table_is_pointed_out(bring, here):
    assert "#html:true" in bring("a\tb<br>c\n")
    assert here.pairs() == {"a": "b<br>c"}
