import random
import re
from html import escape

import pytest
from statlearn.course import cloze
from statlearn.exchange.escaping import from_text
from statlearn.exchange.from_html import from_html
from statlearn.exchange.to_html import to_html
from statlearn.render.prose import prose

BITS = [*"*_`$\\[]()<>&#-+=|:~!{}.1a字  \n", "**", "1. ", "---", "```", "&amp;", "<a:b>", "<ab:c>", "\\(", "::", "}}"]


def random_texts(count):
    rng = random.Random(1)
    texts = ("".join(rng.choices(BITS, k=rng.randint(1, 10))) for _ in range(count))
    return [re.sub(r"\n{3,}", "\n\n", re.sub(" +\n", "\n", text)).strip() for text in texts]


def test_any_plain_text_shows_as_typed(shown):
    for text in random_texts(2500):
        assert shown(from_text(text)) == text


def test_any_text_survives_the_trip_to_html_and_back(shown):
    for text in random_texts(1000):
        assert shown(from_html(to_html(from_text(text)))) == text


def test_any_text_around_and_inside_a_gap_shows_as_typed(shown):
    texts = [" ".join(text.split()) for text in random_texts(900)]
    for before, inside in zip(texts, reversed(texts), strict=True):
        body = re.sub("[:}]", lambda found: f"&#{ord(found[0])};", escape(inside))
        html = f"{escape(before)}{{{{c1::{body}x}}}} {{{{c2::y}}}}".replace("\\", "&#92;")
        markup = from_html(html, cloze=True)
        for version in (markup, from_html(to_html(markup, cloze=True), cloze=True)):
            assert shown(cloze.sides(version, 1)[1]) == f"{before}{inside}x y"
            assert shown(cloze.sides(version, 2)[0]) == f"{before}{inside}x [...]"


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("a<br>b<br><br>c<div>d</div><div><br></div><div>e</div>", "a\nb\n\nc\nd\n\ne"),
        ("x<b>(y)</b>z <i>a </i>b<b></b><b>c</b><i>d</i>", "x(y)z a bcd"),
        ("a < b &amp;&nbsp;c <3 <!-- no --><script>if (a<b) x()</script><style>b {}</style>", "a < b & c <3"),
        ("<ol start=3><li>a<ul><li>b<li>c</ul><li>d</ol>after", "3. a\n   • b\n   • c\n4. d\n\nafter"),
        ("<pre>if a:<br>  *b* = `c` \\(d\\)</pre>", "  if a:\n    *b* = `c` \\(d\\)"),
        ("H<sub>2</sub>O, 10<sup>-3</sup>, x<sup>q</sup>", "H₂O, 10⁻³, x^(q)"),
        ("<ruby>漢<rp>(</rp><rt>kan</rt><rp>)</rp></ruby>", "漢(kan)"),
        ('<a href="https://example.org/a_b_">see</a>', "see (https://example.org/a_b_)"),
        ('<span style="display: none">secret</span>seen', "seen"),
        ('<img src="a_*1*.png">(left) [sound:b.mp3]', "[image: a_*1*.png](left) [sound: b.mp3]"),
        (r"\( x^2 \)3 costs $5, or 6$", "x²3 costs $5, or 6$"),
        (r"[$]\alpha[/$] [latex]so $\beta$[/latex] <anki-mathjax>\gamma</anki-mathjax>", "α so β γ"),
        ("[$]a % c<br>+b[/$]", "a + b"),
        ("<table><tr><td>only</td><td>layout</td></tr></table>", "only\nlayout"),
        ("<ol><li>a</li><ol><li>b</li></ol><li>c</li></ol>", "1. a\n   1. b\n2. c"),
        ('<ol type="A"><li>x</li><li>y</li></ol>', "A. x\nB. y"),
        ('<s>teh</s> <i style="text-decoration: line-through">a</i> <q>the</q>', "~~teh~~ ~~a~~ “the”"),
        ('<div style="white-space: pre"><div>if a:</div><div>  b\n  c</div></div>', "if a:\n  b\n  c"),
        ("<span hidden>secret</span>&dollar;a&dollar;", "$a$"),
        ("<div>" * 5000 + "deep", "deep"),
    ],
    ids=lambda value: value[:20],
)
def test_html_shows_as_a_browser_would_show_it(html, expected, shown):
    assert shown(from_html(html)) == expected


def test_emphasis_is_kept():
    (line,) = prose(from_html('un<b>do</b>ne <span style="font-style: italic">(so)</span>.'), 80)
    assert [(span.text, span.style) for span in line if span.style] == [("do", "bold"), ("(so)", "italic")]


def test_a_table_stays_a_table():
    html = "<table><tr><th>a</th><th>b|c</th></tr>\n<tr><td>1<br>2</td><td>3</td></tr></table>end"
    assert from_html(html) == "| a | b\\|c |\n| --- | --- |\n| 1 | 3 |\n| 2 |  |\n\nend"


def test_merged_cells_leave_the_others_in_their_columns():
    html = "<table><tr><td colspan=2>a<td>b</tr><tr><td rowspan=2>c<td>d<td>e</tr><tr><td>f<td>g</tr></table>"
    assert from_html(html) == "| a |  | b |\n| --- | --- | --- |\n| c | d | e |\n|  | f | g |"


def test_gaps_inside_maths_follow_each_programs_rule_for_braces():
    html = r"\({{c1::\frac{1}{2} }}\) and {{c2::a::b}}"
    assert from_html(html, cloze=True) == r"${{c1::\frac{1}{2}}}$ and {{c2::a::b}}"
    assert to_html(from_html(html, cloze=True), cloze=True) == html


def test_placeholders_go_back_as_references_but_never_as_addresses():
    html = '<img src="a b[1].png"> [sound:c.mp3]'
    assert to_html(from_html(html)) == html
    assert "<img" not in to_html(from_html('<img src="https://example.org/a.png">'))


def test_text_too_long_for_markup_gains_no_backslashes(shown):
    text = "2*3*4 " * 17_000 + "end"
    assert shown(from_text(text)) == text


def table(*cells):
    return "<table><tr><th>h<th>i" + "".join(f"<tr><td>{cell}<td>z" for cell in cells) + "</table>"


@pytest.mark.parametrize("latex", ["P(A|B)", r"\|\beta\|_2^2", r"\sum_j|\beta_j|", r"\left|x\right|y", "|a|b"])
def test_maths_in_a_table_is_the_same_as_outside_it_and_goes_back_so(latex, shown):
    markup = from_html(table(rf"\({latex}\)"))
    assert shown(markup).splitlines()[2].rstrip("z ") == shown(f"${latex}$")
    assert rf"\({latex}\)" in to_html(markup)


@pytest.mark.parametrize("latex", [r"\text{a|b}", r"\begin{array}{c|c} a & b \end{array}"])
def test_maths_that_needs_a_bare_bar_leaves_its_table(latex):
    assert from_html(table(rf"\({latex}\)")) == f"h\ni\n${latex}$\nz"


@pytest.mark.parametrize(
    ("cell", "lines"),
    [
        ("5<br>10<br>20", ["5", "10", "20"]),
        ("<ul><li>no fever<ol><li>a</ol><li>rash</ul>", ["• no fever", "  1. a", "• rash"]),
        ("<pre>for i in xs:\n    a || b\ndone()</pre>", ["for i in xs:", "    a || b", "done()"]),
        ("<p>- a</p><p>b</p>", ["- a", "b"]),
    ],
)
def test_lines_in_a_cell_stay_lines(cell, lines, shown):
    assert [line.rstrip("z ") for line in shown(from_html(table(cell))).splitlines()[2:]] == lines


def test_a_table_that_only_lays_out_keeps_its_blocks():
    html = "<table><tr><td>a<br>b</td></tr><tr><td><ul><li>c</ul><pre>if d:\n  e</pre></td></tr></table>"
    assert from_html(html) == "a\nb\n\n- c\n\n```\nif d:\n  e\n```"


def test_a_gap_of_several_lines_hides_no_other_cell():
    markup = from_html(table("{{c1::a<br>b}}"), cloze=True)
    assert markup.splitlines()[2:] == ["| {{c1::a}} | z |", "| {{c1::b}} |  |"]


@pytest.mark.parametrize(
    ("latex", "markup"),
    [
        (r"% from p. 3<br>\textbf{Def:} $x$ is \emph{small}, 5\%", "**Def:** $x$ is *small*, 5%"),
        (r"\begin{itemize}\item one $a$ \item two\end{itemize}", "- one $a$\n- two"),
        (r"\begin{enumerate}\item a \begin{itemize}\item b\end{itemize}\item c\end{enumerate}", "1. a\n   - b\n2. c"),
        (r"\begin{description}\item[Bias] error\end{description}", "- **Bias** error"),
        (r"{\bf a {\it b}} c \texttt{d\_e} \textcolor{red}{f}", "**a** ***b*** c `d_e` f"),
        (r"a<br>b % c<br><br>d\\e \newline f", "a b\n\nd\ne\nf"),
        (r"``Cram\'er''---G\"{o}del~\&amp; \ldots", "“Cramér”—Gödel & …"),
        (r"so $$a$$ \[b\] \(c &lt; d\)", "so $$a$$ $$b$$ $c < d$"),
        (r"so \begin{align*}a &amp;= b\end{align*} too", r"so $$\begin{align*}a &= b\end{align*}$$ too"),
        (
            r"\begin{tabular}{|l|r|}\hline a&amp;b\\ c&amp;d\\ \hline\end{tabular}",
            "| a | b |\n| --- | --- |\n| c | d |",
        ),
        (r"\noindent\begin{theorem}[Bayes] a\end{theorem}", "**Theorem (Bayes).** a"),
        (r"\begin{verbatim}a %&gt;% b\end{verbatim}", "```\na %>% b\n```"),
        (r"$1 \text{ if $x$ is}$", r"$1 \text{ if }{x}\text{ is}$"),
        (r"a \mystery{b} }", r"a $\mystery{b}$"),
    ],
)
def test_text_in_latex_keeps_its_shape(latex, markup):
    assert from_html(f"[latex]{latex}[/latex]") == markup


@pytest.mark.parametrize("opener", ["<div>", "<ul><li>", "<blockquote>", "<table><tr><td>", "<span>", "<p><b id=a>"])
def test_deep_nesting_loses_no_text_and_hides_the_same(opener, shown):
    text = shown(from_html("<i hidden>secret</i>" + opener * 3000 + "deep"))
    assert "deep" in text and "secret" not in text
