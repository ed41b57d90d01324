"""Anki's templates, styles, LaTeX and typed answers, in packages that Anki's own library makes."""

import pytest
from statlearn.course.model import Reversed
from statlearn.exchange.anki.note_types import AnkiField, CardTemplate, NoteType
from statlearn.exchange.anki.rendering import LeftOut, Renderer
from statlearn.render.lines import text_of
from statlearn.render.prose import prose
from statlearn.tasks.typed import TypedTask

ANSWER = "{{FrontSide}}<hr id=answer>{{Back}}"
GAPS = ("{{cloze:Front}}", "{{cloze:Front}}<br>{{Back}}")


@pytest.fixture
def imported(anki, here):
    """The cards of one note, whose fields are Front, Back and More."""

    def cards(fields, *templates, legacy=False, **settings):
        anki.add_type("Own", "Front Back More", *templates or [("{{Front}}", ANSWER)], **settings)
        anki.add(*fields, *[""] * (3 - len(fields)), kind="Own")
        here.run("import", anki.export(legacy=legacy))
        return here.pairs()

    return cards


def rendered(fields, front="{{Front}}", back=ANSWER, **settings):
    note_type = NoteType(
        "Own", [AnkiField("Front"), AnkiField("Back"), AnkiField("More")], [CardTemplate(0, front, back)], **settings
    )
    return Renderer(note_type).note("id", fields, "", 0, "Deck")


def pair(*arguments, **settings):
    note = rendered(*arguments, **settings)
    return note.front, note.back


@pytest.mark.parametrize("legacy", [False, True])
def test_a_package_brings_its_styles_and_preamble(legacy, imported):
    template = ("{{Front}}<div class=hid>{{Back}}</div>", "{{Back}}")
    settings = {"css": ".hid{display:none}", "latexPre": "\\usepackage{a}\n\\newcommand{\\R}{\\mathbb{R}}"}
    assert imported([r"[$]\R[/$]", "Paris"], template, legacy=legacy, **settings) == {"ℝ": "Paris"}


@pytest.mark.parametrize(
    ("hiding", "css"),
    [
        ('style="display : NONE"', ""),
        ('style="visibility:hidden"', ""),
        ('style="opacity: 0.0"', ""),
        ('style="font-size: 0px"', ""),
        ('style="color: transparent"', ""),
        ('style="color: #000; background: #000"', ""),
        ('style="max-height: 0; overflow: hidden"', ""),
        ("hidden", ""),
        ("class=a", "p, .a { color: red; display: none }"),
        ("class=a", '@import url("x.css"); .a::after { content: "}" } .card1 > #qa .a { display: none }'),
        ("class=a", ".a { filter: blur(5px) } .a:hover { filter: none }"),
        ("class=a id=b", "#b { display: none } .a { display: block }"),
        ("class=a style='display: block'", ".a { display: none !important }"),
        ("class=a", "@media screen and (min-width: 100px) { .a { display: none } }"),
        ("CLASS='b a'", ".a:not(.c, .d), .e { display: none }"),
        ("data-x=1", "[data-x='1'], :unknown { visibility: hidden }"),
    ],
)
def test_the_front_hides_what_a_browser_hides(hiding, css):
    assert pair(["Q", "A"], f"{{{{Front}}}}<div {hiding}>{{{{Back}}}}</div>", css=css) == ("Q", "A")


@pytest.mark.parametrize(
    "css",
    [
        ".mobile .a, .nightMode .a, .card2 .a, .a:hover { display: none }",
        "/* .a { display: none } */ @media print { .a { display: none } }",
        "@media (max-width: 9em) { .a { opacity: 0 } }",
        ".a { display: none } .a { display: block }",
        "div { font-size: 0 } .a b { font-size: 12px }",
        "div { visibility: hidden } b { visibility: visible }",
        ".a { opacity: 0; animation: appear 1s forwards } @keyframes appear { from { opacity: 0 } }",
        ".a { color: transparent; background-clip: text }",
        ".a { color: initial; background: initial } b { color: rgba(255, 0, 0) }",
        ".a { color: white; background-color: white } div.a { background: blue }",
    ],
)
def test_the_front_shows_what_a_browser_shows(css):
    assert pair(["Q", "A"], "<div class=a><b>{{Front}}</b></div>", css=css) == ("**Q**", "A")


def test_styles_may_be_in_a_template_or_a_field():
    style = "<style>i { display: none }</style>"
    assert pair(["Q", "A"], style + "{{Front}}<i>{{Back}}</i>") == ("Q", "A")
    assert pair([style + "Q<i>why</i>", "A"]) == ("Q", "A\n\nwhy")


def test_details_are_shut_on_the_front_and_open_on_the_back():
    details = "<details><summary>Hint</summary>{}</details>"
    assert pair(["Q", "A"], "{{Front}}" + details.format("{{Back}}"), "{{Back}}") == ("Q\nHint", "A")
    assert pair([details.format("clue"), details.format("why")]) == ("Hint", "Hint\nwhy\n\nHint\nclue")
    assert pair(["<details open>Q</details>", "A"]) == ("Q", "A")


def test_a_front_that_a_script_would_reveal_shows_its_first_field():
    front = "<div hidden>{{Front}}</div><div hidden>{{Back}}</div><script>reveal()</script>"
    assert pair(["Q", "A"], front) == ("Q", "A")
    assert rendered(["", "A"], "{{Front}}<div hidden>{{Back}}</div>") is LeftOut.EMPTY


def test_a_field_behind_a_button_is_kept_and_exported(imported, here, make_anki, tmp_path):
    back = GAPS[1] + '{{#More}}<button>Notes</button><div style="display: none;">{{edit:More}}</div>{{/More}}'
    cards = imported(["{{c1::Metformin}} first", "extra", "my own"], (GAPS[0], back), cloze=True)
    assert cards == {"[...] first": "Metformin first\n\nextra\nNotes\n\nMore: my own"}
    here.run("export", tmp_path / "back.apkg")
    judge = make_anki()
    judge.take(tmp_path / "back.apkg")
    assert "my own" in "".join(judge.col.get_note(judge.col.find_notes("")[0]).fields)


@pytest.mark.parametrize(
    "rest",
    ["", "<script>f('{{More}}')</script>", '<i title="{{More}}"></i>', "<!-- {{More}} -->", "<p hidden>{{More}}"],
)
def test_a_field_that_no_card_shows_goes_on_the_back(rest):
    assert pair(["Q", "A", "p. 12"], back=ANSWER + rest) == ("Q", "A\n\nMore: p. 12")


def test_a_field_that_a_sibling_shows_or_that_is_a_switch_does_not(imported, anki, here):
    anki.add("f", "b", "y", kind="Basic (optional reversed card)")
    cards = imported(["Q", "A", "M"], ("{{Front}}", ANSWER), ("{{More}}", ANSWER))
    assert cards == {"Q": "A", "M": "A", "f": "b", "b": "f"}
    assert isinstance(here.cards()["f"].note, Reversed)


def test_a_field_of_a_card_that_was_never_made_goes_on_the_back(imported):
    assert imported(["Q", "", "M"], ("{{Front}}", ANSWER), ("{{Back}}", "{{More}}")) == {"Q": "More: M"}


def test_a_hidden_gap_leaves_the_others_their_numbers():
    front, back = pair(["<i hidden>{{c1::a::h}}</i> {{c2::b}} {{c3::c}}", ""], *GAPS, type=1)
    assert (front, back) == ("{{c2::b}} {{c3::c}}", "a")


@pytest.mark.parametrize(
    ("front", "back"),
    [
        ("{{=<% %>=}}<%Front%>", "{{=<% %>=}}<%#Back%><%Back%><%/Back%>"),
        ("{{Front}}<!-- {{#Back}} -->", "{{ Back }}"),
        ("{{{Front}}}", "{{{Back}}}"),
    ],
)
def test_templates_are_read_as_anki_reads_them(front, back, imported, anki):
    cards = imported(["Q", "A"], (front, back))
    ((question, answer, *_rest),) = anki.cards().values()
    assert cards == {question: answer}


def test_cloze_only_shows_no_raw_gap(imported):
    template = ("{{cloze:Front}} {{tts en_US:cloze-only:Front}}", "{{cloze:Front}}<br>{{cloze-only:Front}}")
    assert imported(["{{c1::Bias}} and {{c2::variance}}"], template, cloze=True) == {
        "[...] and variance [sound: speech]": "Bias and variance [sound: speech]",
        "Bias and [...] [sound: speech]": "Bias and variance [sound: speech]",
    }


@pytest.mark.parametrize(
    ("slot", "field", "typed"),
    [
        ("type:Back", "bias [sound:bias.mp3]", ["bias", "bias bias.mp3"]),
        ("type:Back", "[sound:v.mp3]variance", ["variance", "v"]),
        ("type:Back", '<b>a</b><br>b&nbsp;&amp;<img src="c.png"><style>p {}</style>', ["a b &", "a"]),
        ("type:Back", "école", ["école", "ecole"]),
        ("type:nc:Back", "école", ["école", "ecole", "ecol"]),
        ("type:nc:Back", "élève", ["éleve", "èlévê", "eleve", "élive"]),
        ("type:nc:Back", "がくせい", ["かくせい", "かくぜい", "かくせ"]),
    ],
)
def test_typing_is_judged_as_anki_judges_it(slot, field, typed, imported, anki, here):
    imported(["Q", field, "more"], ("{{Front}}{{" + slot + "}}", "{{Front}}<hr id=answer>{{" + slot + "}}"))
    for text in typed:
        task = TypedTask(here.cards()["Q"].note)
        task.respond(text)
        verdict = anki.col.compare_answer(field, text, "nc" not in slot)
        assert task.judge() == ("typearrow" not in verdict), text


@pytest.mark.parametrize(
    ("text", "front", "back"),
    [
        (r"{{c1::\(\frac{1}{\sqrt{n}}\)}} rate", "[...] rate", "1/√n rate"),
        (r"\(s = {{c1::\frac{1}{\sqrt{n}}}}\)", "s = [...]", "s = 1/√n"),
        (r"\({{c1::x^{2}}} + y^{{{c1::3}}}\)", None, "x² + y³"),
        ("{{c1::<code>if (a) {</code>}} b", "[...] b", "if (a) { b"),
    ],
)
def test_braces_in_a_gap_do_not_end_it(text, front, back, imported):
    ((our_front, our_back),) = imported([text], GAPS, cloze=True).items()
    assert our_back == back
    assert our_front == front or our_front.count("[...]") == 2


def test_a_gap_that_cannot_be_closed_gives_that_cause(anki, here):
    anki.add(r"{{c1::\(\frac{1\)}}", "", kind="Cloze")
    anki.add("Q", "A")
    assert "a { or } in a gap lacks its pair: 1" in here.run("import", anki.export())


DEFINED = r"\(\newcommand{\E}[1]{\mathbb{E}[#1]}\)"


@pytest.mark.parametrize(
    ("fields", "front", "preamble"),
    [
        ([DEFINED + r"<br>\(\E X\)", r"\(\E{Y}\)"], "{{Front}}", ""),
        ([r"\(\E X\)", r"\(\E{Y}\)", DEFINED], "{{Front}}", ""),
        ([r"\(\E X\)", r"\(\E{Y}\)"], DEFINED + "<br>\n{{Front}}", ""),
        ([r"\(\E X\)", r"\(\E{Y}\)"], f'<div style="display: none">{DEFINED}</div>{{{{Front}}}}', ""),
        ([r"\(\E X\)", r"\(\E{Y}\)"], r'<script>c.macros = {E: ["\\mathbb{E}[#1]", 1] }</script>{{Front}}', ""),
        (
            [r"[$]\E X[/$]", r"[latex]$\E{Y}$[/latex]"],
            "{{Front}}",
            "\\def\\odd#1.{}\n" + DEFINED[2:-2] + " % \\def\\E{no}\n\\begin{document}",
        ),
    ],
)
def test_macros_are_written_out_and_show_nothing(fields, front, preamble):
    assert pair(fields, front, preamble=preamble) == (r"$\mathbb{E}[X]$", r"$\mathbb{E}[Y]$")


def test_one_notes_macros_do_not_reach_the_next():
    renderer = Renderer(NoteType("Own", [AnkiField("Front")], [CardTemplate(0, "{{Front}}", "")]))
    assert renderer.note("a", [r"\(\def\x{1}\x\)"], "", 0, "").front == "$1$"
    assert renderer.note("b", [r"\(\x\)"], "", 0, "").front == r"$\x$"


def test_a_macro_may_move_and_repeat_gaps():
    text = r"\(\def\f#1#2{#2+#1+#2}\f{{c1::a}}{ {{c2::b}} }\)"
    assert rendered([text], *GAPS, type=1).front.replace(" ", "") == "${{c2::b}}+{{c1::a}}+{{c2::b}}$"


def test_a_macro_that_never_ends_stays_as_typed():
    assert pair([r"\(\def\x{\x\x}\x\)", "A"]) == (r"$\def\x{\x\x}\x$", "A")


def test_bars_in_a_cloze_table_keep_their_meaning_here_and_after_export(imported, here, make_anki, tmp_path):
    gaps = [r"{{c1::\(P(A|B)\)}}", r"{{c2::\(\|\beta\|_2^2\)}}"]
    table = f"<table><tr><th>Name<th>Formula<tr><td>Bayes<td>{gaps[0]}<tr><td>Ridge<td>{gaps[1]}</table>"
    (back,) = set(imported([table], GAPS, cloze=True).values())
    assert back.splitlines()[2:] == ["Bayes   P(A|B)", "Ridge   ‖β‖₂²"]
    here.run("export", tmp_path / "back.apkg")
    judge = make_anki()
    judge.take(tmp_path / "back.apkg")
    text = judge.col.get_note(judge.col.find_notes("")[0]).fields[0]
    assert gaps[0] in text and gaps[1] in text


OVERLAPPING = "<b>{{More}}</b><div>{{cloze:Front}} {{cloze:Back}}</div>"


def test_a_cloze_field_shows_only_on_the_cards_whose_gap_it_holds(imported):
    fields = ["{{c1::one}}, ...", "one, {{c2::two}} {{c3::three}}", "Count"]
    assert imported(fields, (OVERLAPPING, OVERLAPPING), cloze=True) == {
        "Count\n[...], ...": "Count\none, ...",
        "Count\none, [...] three": "Count\none, two three",
        "Count\none, two [...]": "Count\none, two three",
    }


def test_a_gap_in_two_fields_shows_both(imported):
    fields = ["{{c1::a}} {{c2::b}}", "{{c2::c}} {{c3::d}}"]
    cards = imported(fields, (OVERLAPPING, OVERLAPPING), cloze=True)
    assert cards == {"[...] b": "a b", "a [...] [...] d": "a b c d", "c [...]": "c d"}


def test_a_cloze_field_without_a_gap_waits_for_the_back(imported):
    cards = imported(["{{c1::a}} b", "it is a"], (OVERLAPPING, OVERLAPPING), cloze=True)
    assert cards == {"[...] b": "a b\n\nBack: it is a"}


def test_a_condition_on_the_card_holds_on_that_card_only(imported):
    template = ("{{cloze:Front}}{{#c1}} {{Back}}{{/c1}}", "{{cloze:Front}}{{^c1}}{{More}}{{/c1}}")
    cards = imported(["{{c1::a}} {{c2::b}}", "hint", "note"], template, cloze=True)
    assert list(cards) == ["[...] b hint", "a [...]"]
    assert cards["a [...]"] == "a b\n\nnote\n\nBack: hint"


def test_a_templates_icons_are_left_out():
    back = '{{Back}} <a href="https://example.org"><img id=logo src="_logo.png"></a><img src="_{{More}}.png">'
    assert pair(["Q", '<img src="_own.png">', "map"], back=back)[1] == r"[image: \_own.png] [image: \_map.png]"


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("x<sup>2</sup> a<sub><i>i</i>-1</sub>", "x² aᵢ₋₁"),
        ("e<sup>-x<sup>2</sup></sup>", "e^(-x²)"),
        ("10<sup><b>1</b>q</sup>", "10^(1q)"),
        (r"2\(xy\)z and f(a)\(bc\)d", "2xyz and f(a)bcd"),
        (r"[latex]$25\,$meV, \glqq so\grqq{}\footnote{nearly}[/latex]", "25 meV, „so“(nearly)"),
        (r"[latex]\begin{theorem*}If $x$\end{theorem*}[/latex]", "Theorem. If x"),
        (r"[latex]\begin{compactitem}\item $x$\end{compactitem}[/latex]", "• x"),
    ],
)
def test_scripts_units_and_environments_keep_their_meaning(html, expected, imported):
    assert imported(["Q", html]) == {"Q": expected}


def test_everyday_mathjax_reaches_the_screen(imported, here):
    front = r"\(\underline{x}\) \(n \choose k\) \(\rm d\) \(\color{red}{y}\) \(a \over b\)"
    back = r"\[A^\intercal y_{i'} \tag{1}\] \[\begin{array}{c|c} a &amp; b \\ \hline c &amp; d \end{array}\]"
    imported([front, back])
    ((shown_front, card),) = here.cards().items()
    assert shown_front == "x̲ C(n, k) d y a/b"
    rows = [text_of(line).strip() for line in prose(card.note.back, 80)]
    assert rows == ["Aᵀyᵢ′    (1)", "", "a │ b", "──┼──", "c │ d"]


def test_a_text_file_hides_on_its_front_what_a_package_hides(here, tmp_path):
    path = tmp_path / "notes.txt"
    rows = ["Q1<details><summary>Hint</summary>nearly</details>\tA", "Q2<i style='display: none'>aside</i>\tA"]
    path.write_text("\n".join(["#separator:tab", "#html:true", *rows]), encoding="utf-8")
    here.run("import", path)
    assert here.pairs() == {"Q1\nHint": "A\n\nHint\nnearly", "Q2": "A\n\naside"}


def test_a_second_list_starts_its_numbers_again(imported):
    cards = imported(["Q", "<ol><li>a<li>b</ol><ol><li>c<li>d</ol>"])
    assert cards["Q"].split() == ["1.", "a", "2.", "b", "1.", "c", "2.", "d"]
