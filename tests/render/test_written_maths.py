"""Maths as people write it in cards and notes."""

import json
from pathlib import Path

import pytest
from msgspec import convert
from statlearn.course.cards import card_ids, sides
from statlearn.course.library import Sources
from statlearn.course.loading import load_lesson
from statlearn.course.macros import definitions, expand
from statlearn.course.model import Basic, Cloze, Note, Reversed
from statlearn.course.reader import read_deck
from statlearn.render import charset
from statlearn.render.lines import text_of
from statlearn.render.maths import quick_check
from statlearn.render.prose import has_raw_maths, inline, maths_problems, prose
from statlearn.tasks.factory import card_task

from tests.render.test_maths import drawn, flat, picture
from tests.support.learners import write

CASES = Path(__file__).parent / "cases"
FORMULAS = dict(line.split("|", 1) for line in (CASES / "formulas.txt").read_text().splitlines())


def shown(text):
    return " ".join(" ".join(map(text_of, prose(text, 78))).split())


def lit(text):
    return "".join(span.text for line in prose(text, 78) for span in line if "accent" in span.style).replace(" ", "")


def cards(name):
    deck, problems = read_deck(CASES / name)
    assert problems == []
    return {card: sides(note, card) for note in deck.notes for card in card_ids(note)}


def reported(statlearn, path):
    found = json.loads(statlearn("check", path, "--json")[1])["problems"]
    return [(problem["place"], problem["message"]) for problem in found]


@pytest.mark.parametrize("name", FORMULAS)
def test_a_textbook_formula_is_laid_out(name, monkeypatch):
    latex = expand(FORMULAS[name], definitions(r"\newcommand{\E}{\mathbb{E}}"))
    assert not has_raw_maths(f"${latex}$")
    assert [mark for mark in ("\\", "^", "_(") if mark in drawn(latex, 100)] == []
    assert "\\" not in flat(latex)
    monkeypatch.setattr(charset, "_ascii", True)
    assert (flat(latex) + drawn(latex, 200)).isascii()


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\underline{x} + {n \choose k} + {a+b \over c}", "x̲ + C(n, k) + (a + b)/c"),
        (r"\color{red}{x} + \textcolor{#f00}{y} + {\rm RSS} + k^\rm{th}", "x + y + RSS + kᵗʰ"),
        (r"x^10", "x¹0"),
        (r"\overrightarrow{AB} + \cancel{x} + \cancel{ab}", "vec(AB) + x̸ + cancel(ab)"),
        (r"a\hspace{1em}b\kern-2pt c\phantom{-}d", "a  bc d"),
        (r"\tag{1} x \equiv y \pmod n \label{eq:a_b}", "x ≡ y (mod n)    (1)"),
        (r"a = 1 \newline b = \\[2pt] 2", "a = 1; b = 2"),
        (r"A \not\subset B \not\mid C \perp\!\!\!\perp D", "A ⊄ B ∤ C ⊥⊥ D"),
        (r"x_i' + {x_i}' + x_i^\prime + x_{i'} + T^{*b} + x_{i,j}", "x′ᵢ + x′ᵢ + x′ᵢ + xᵢ′ + T*ᵇ + xᵢ,ⱼ"),
        (r"\mathrm{MSE_{test}} + \mathbb{R^n}", "MSEₜₑₛₜ + ℝⁿ"),
        (r"\overset{2}{x} \underset{a}{b+c}", "{x ← 2}(b + c)ₐ"),
        (r"\left[\begin{array}{cc|c} 1 & & 2 \\ 0 & 1 & 3 \end{array}\right]", "[1, _ | 2; 0, 1 | 3]"),
        (r"\begin{eqnarray*} a &=& b \\ &=& c \end{eqnarray*}", "a = b = c"),
        (r"\begin{alignat*}{2} a &= b && \text{why} \\ &= c \end{alignat*}", "a = b why; = c"),
        (r"\text{Cram\'er, if \(x > 0\)}", "Cramér, if x > 0"),
        (r"\abs{x} \unicode{x2264} \norm{x}", "|x| ≤ ‖x‖"),
        ("a % a remark\n+ 5 % of\nb", "a + 5%ofb"),
    ],
)
def test_everyday_commands(latex, text):
    assert flat(latex) == text
    assert not has_raw_maths(f"$${latex}$$")


def test_scripts_nest_in_display():
    assert drawn(r"\min_{C_1,C_K} \sum_{\substack{i'<n\\ y_{i'}=0}} e^{\beta_K}") == picture("""
                     β
                      K
         min    ∑   e
        C₁,C  i′<n
            K yᵢ′=0
""")


def test_a_hat_touches_its_letter_and_a_tilde_is_not_taken_for_one():
    assert drawn(r"\hat R(\hat f) + \hat y - \tilde y") == picture("""
        ‸ ‸        ~
        R(f) + ŷ − y
""")


def test_a_wide_hat_covers_its_letters():
    assert drawn(r"\widehat{SE} + \widehat{\mathrm{Var}}") == "╱╲   ╱‾╲\nSE + Var"


def test_a_formula_that_is_only_a_line_break_breaks_the_line():
    assert [text_of(line) for line in prose(r"a\( \newline \) b", 40)] == ["a", "b"]


def test_a_ruled_array():
    assert drawn(FORMULAS["conf"]) == picture("""
          │ 0   1
        ──┼───────
        0 │ TN  FP
""")


@pytest.mark.parametrize(
    ("card", "answer"),
    [("z0", "1/√n"), ("z1", "1/√n"), ("z2", "{aₙ}"), ("z3", "{x"), ("z4", "x²"), ("z5", "a=b"), ("z6", "10"),
     ("z7", "1x>0"), ("z8", "b=c")],
)  # fmt: skip
def test_a_gap_may_span_cells_and_rows(card, answer):
    front, back = cards("cloze-in-maths.toml")[f"{card}#c1"]
    assert (lit(front), lit(back)) == ("[...]", answer)
    assert maths_problems(front) == maths_problems(back) == []


def test_a_gap_is_the_same_maths_whether_or_not_it_is_asked_for():
    note = Cloze(id="a", front=r"$e^{{c1::2n}} \alpha{{c2::x}} + \frac{{c3::a+b}}{{c4::c+d}}$")
    assert {shown(sides(note, card)[1]) for card in card_ids(note)} == {"e²ⁿαx + (a + b)/(c + d)"}


def test_habits_from_notes_are_maths_or_are_reported(statlearn):
    notes = {card: [shown(side) for side in both] for card, both in cards("notes-habits.toml").items()}
    assert notes["a"] == ["What is β̂₁ when xᵢ = x̅?", "‸ β = (XᵀX)⁻¹Xᵀy"]
    assert notes["b"][1] == "a₁ = b₁ = c₂* + d*"
    assert "Auto$mpg and Auto$horsepower" in notes["d"][1]
    assert notes["e"][1].endswith("f′(x) and a − b")
    assert notes["f"][1].endswith("− λ‖β‖² + 3 a = b")
    assert notes["h"][0] == "Much less: p << n and n >> p"
    assert {place for place, _message in reported(statlearn, CASES / "notes-habits.toml")} == {"card 'c'"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\\[\na\n- b\n\\]", "a − b"),
        ("\\begin{equation}\na\n+ b\n\\end{equation}", "a + b"),
        (r"*so* \(a_1 * b_1 * c\), \(n\) and \([0, 1]\)", "so a₁ * b₁ * c, n and [0, 1]"),
        (r"see \[1\], \[a\_b\] \(or else\) [a]\(b\)", "see [1], [a_b] (or else) [a](b)"),
        (r"\\(x\\) and \\[a = b\\] and `\(x\)`", r"\(x\) and \[a = b\] and \(x\)"),
        (r"\begin{align}x\_{i+1} \\\\ y\end{align}", r"\begin{align}x_{i+1} \\ y\end{align}"),
        ("df$x + df$y, fit()$a[1]$b", "df$x + df$y, fit()$a[1]$b"),
        ("cd $HOME/$USER", "cd $HOME/$USER"),
        ("the $i$th of 2$x$, H$_2$O", "the ith of 2x, H₂O"),
    ],
)
def test_what_is_a_formula(text, expected):
    assert shown(text) == expected


@pytest.mark.parametrize(
    ("text", "remedy"),
    [(r"a \textbf{b}", "between dollars"), (r"so \alpha is", "between dollars"), ("$x^10$", "Put 10 in braces")],
)
def test_latex_that_would_mislead_is_reported(text, remedy):
    assert remedy in maths_problems(text)[0]
    assert maths_problems(r"C:\pi\mu, a \n and `\alpha`") == []


def test_bars_and_dollars(statlearn):
    backs = [shown(back).replace("─", "") for _front, back in cards("bars-and-dollars.toml").values()]
    assert backs == [
        "λ |β|  0 3",
        "Name Formula  Posterior P(A|B) Lasso ∑ |βⱼ|",
        "Compare Auto$mpg with Auto$horsepower",
    ]
    assert reported(statlearn, CASES / "bars-and-dollars.toml") == []


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        (r"$P(A|B) + |x| + \|y\|$", "P(A|B) + |x| + ‖y‖"),
        (r"$P(D\|H) = P(H\|D) E[f(X)\|Y]$", "P(D|H) = P(H|D)E[f(X)|Y]"),
        (r"$D_{KL}(q(z) \| p(z\|x)) + f(\|x\|)$", "D_KL(q(z)‖p(z|x)) + f(‖x‖)"),
        (r"$\\|\beta\\| + \|x\|$", "‖β‖ + |x|"),
        (r"$\vert x\vert + \Vert y\Vert + \lvert z\rvert + P(A \mid B)$", "|x| + ‖y‖ + |z| + P(A | B)"),
        (r"$$|x|$$ and `$a\|b$`", "|x| and $a|b$"),
    ],
)
def test_bars_in_a_table(cell, expected):
    assert shown(f"| a | b |\n|---|---|\n| c | {cell} |").endswith(f"─ c {expected}")


def test_dollars_in_two_cells_are_not_a_formula():
    assert shown("| Price ($) | Cost ($) |\n|-|-|\n|$|$|").replace("─", "") == "Price ($) Cost ($)  $ $"


def test_a_lost_backslash_is_reported_when_the_deck_is_read():
    deck, problems = read_deck(CASES / "double-quotes.toml")
    assert deck.notes == []
    assert [problem.place for problem in problems] == [f"card '{name}'" for name in "abcdefg"]
    assert "single quotes" in problems[4].message


@pytest.mark.parametrize("text", ["$$\nu = 3\n$$", "$\\alpha +\nu$", "$5 and\ne.g. $6", "$a$\timestamp $b$"])
def test_real_line_breaks_and_tabs_are_not_lost_backslashes(home, text):
    path = write(home, "cards/a.toml", f"[[card]]\nid = 'a'\nfront = 'a'\nback = '''{text}'''")
    assert read_deck(path)[1] == []


PREAMBLE = "$\\newcommand{\\E}[1]{\\mathbb{E}[#1]}$\n$$\\DeclareMathOperator{\\V}{Var}$$ $\\def\\m{\\mu}$\n"


def test_a_definition_on_the_front_shows_nothing_and_serves_the_back():
    note = Reversed(id="a", front=PREAMBLE + r"What is $\E X$?", back=r"$\m$, not $\V(X)$ or `$\m$`")
    front, back = sides(note, "a")
    assert [text_of(line) for line in prose(front, 40, keep_breaks=True)] == ["What is E[X]?"]
    assert shown(back) == r"μ, not Var(X) or $\m$"
    assert sides(note, "a#reverse") == (back, front)
    assert text_of(inline(note.front)) == "What is E[X]?"
    assert not has_raw_maths(note.front, note.back)
    assert has_raw_maths(note.back)


def test_a_gap_may_be_a_macros_argument():
    front, back = sides(Cloze(id="a", front=PREAMBLE + r"$\E{{c1::X+Y}}$", back=r"$\m$"), "a#c1")
    assert (shown(front), shown(back), lit(back)) == ("E[[...]]", "E[X + Y] μ", "X+Y")


def test_a_runaway_macro_is_shown_as_typed_and_reported(home, statlearn):
    note = Basic(id="a", front=r"$\def\a{\a\a}$ Why?", back=r"$\a$")
    assert [shown(side) for side in sides(note, "a")] == ["Why?", r"$\a$"]
    assert has_raw_maths(note.front, note.back)
    path = write(home, "cards/a.toml", f"[[card]]\nid = 'a'\nfront = '{note.front}'\nback = '{note.back}'")
    assert "uses itself" in reported(statlearn, path)[0][1]


LESSON = r"""
format = 1
title = "T"
macros = '''
% notation
\newcommand{\E}{\mathbb{E}}
'''
[[step]]
id = "a"
kind = "derivation"
title = 'On $\E$'
text = '$\E[X]$'
line = [{ id = "b", math = '\E[Y]', why = 'As $n \times p$' }]
"""


def test_a_lessons_header_serves_every_formula(home, statlearn):
    path = write(home, "lessons/a.toml", LESSON)
    step = load_lesson(Sources([path], []))[0].steps[0]
    assert (shown(step.title), shown(step.text), flat(step.lines[0].math)) == ("On E", "E[X]", "E[Y]")
    assert reported(statlearn, path) == []


@pytest.mark.parametrize(
    ("written", "mistyped", "place", "remedy"),
    [
        ("% notation", "x = 1", "macros", "Only definitions"),
        (r"{\mathbb{E}}", r"{\mathbb{E}", "macros", "closing brace"),
        (r"{\mathbb{E}}", r"{\E}", "step.a.title", "uses itself"),
        (r"'As $n \times p$'", r'"As $n \times p$"', "step.a.line.b.why", "single quotes"),
    ],
)
def test_a_fault_in_a_lessons_maths_is_reported_to_learner_and_author(
    home, statlearn, written, mistyped, place, remedy
):
    path = write(home, "lessons/a.toml", LESSON.replace(written, mistyped))
    (problem,) = load_lesson(Sources([path], []))[1]
    assert problem.place == place
    assert remedy in problem.message
    assert reported(statlearn, path) == [(place, problem.message)]


@pytest.mark.parametrize(
    "latex",
    [r"\nope", r"\frac{a}", "x_1_2", "{a", "a^", r"\left( a \rightarrow b", r"\begin{CD}a\end{CD}", "x" * 2001],
    ids=range(8),
)
def test_raw_maths_is_counted(latex):
    assert has_raw_maths("fine: $x$", f"${latex}$")
    assert shown(f"${latex}$").startswith("$")
    assert not has_raw_maths(f"`${latex}$`")


def test_a_sound_formula_is_passed_without_being_parsed(monkeypatch):
    monkeypatch.setattr(quick_check, "parse", None)
    assert not has_raw_maths(r"$\frac{a_1^2}{77} \leftarrow \begin{cases} {{c1::1 & x}} \end{cases}$")


def test_inline_a_tilde_stands_beside_its_letter():
    assert text_of(inline(r"$\hat y_i - \tilde y_i$")) == "ŷᵢ − y˜ᵢ"


@pytest.mark.parametrize(
    "kind",
    [
        {"kind": "typed"},
        {"kind": "sketch", "run": {"lab": "knn-regression"}, "curve": {"series": "variance"}},
        {"kind": "problem", "problem": {"draw": {"a": [1]}, "answer": "a"}},
    ],
)
def test_a_macro_on_the_front_reaches_the_back_of_every_kind(kind):
    note = convert({"id": "a", "front": r"$\def\b{\beta}$ Say", "back": r"$\b$"} | kind, Note)
    assert card_task(note, "a", 0).explain == r"$\beta$"


def test_a_prime_before_a_power_is_not_the_subscripts():
    assert text_of(inline(r"$x_1^{\prime 2}$")) == text_of(inline("$x_1'^2$")) != text_of(inline("$x_{1'}^2$"))


def test_a_number_before_a_formula_is_no_data_frame():
    assert text_of(inline("2$xy$z")) == "2xyz"
    assert text_of(inline("df2$x ~ df2$y")) == "df2$x ~ df2$y"


@pytest.mark.parametrize("slip", ["X_k^T_k", "c_1 _2", "A(T^)^{-1}", "x^{a_{i}}^2", r"\left0,1\right)"])
def test_an_import_counts_a_slip_that_shows_as_typed(slip):
    assert text_of(inline(f"${slip}$")) == f"${slip}$"
    assert has_raw_maths(f"${slip}$")
