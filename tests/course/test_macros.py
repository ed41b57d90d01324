import pytest
from statlearn.course.macros import MacroError, definitions, expand


@pytest.mark.parametrize(
    ("latex", "expanded"),
    [
        (r"\newcommand{\E}{\mathbb{E}} \E[X] + \Ex", r"\mathbb{E}[X] + \Ex"),
        (r"\newcommand*\a\alpha \a{}x", r"\alpha{}x"),
        (r"\newcommand{\n}[1]{\lVert#1\rVert} \n x + \n{a_{1}}", r"\lVert x\rVert + \lVert a_{1}\rVert"),
        (r"\newcommand{\s}[2][n]{#2_{#1}} \s{x} \s[k]{y} \s[]z", "x_{n} y_{k} z_{}"),
        (r"\def\p#1#2{(#2,#1)}\p ab", "(b,a)"),
        (r"\def\a{1}\a\renewcommand{\a}{2}\a\providecommand{\a}{3}\a", "122"),
        (r"\DeclareMathOperator{\V}{Var}\DeclareMathOperator*\m{min}\V\m", r"\operatorname{Var}\operatorname*{min}"),
        (r"\DeclarePairedDelimiter\abs{\lvert}{\rvert}\abs*{x}", r"\left\lvert x\right\rvert"),
        (r"\let\old\vec\renewcommand{\vec}[1]{\old{#1}_0}\vec x", r"\vec {x}_0"),
        (r"\def\d{n-1}\frac1\d + \sqrt\d", r"\frac1{n-1} + \sqrt{n-1}"),
        ("% sets\n\\def\\R{R} % the reals\n\\def\\Q{Q}%\n\\R 5%", "R 5%"),
        (r"\def\E{E} a \\E", r"a \\E"),
        (r"\def\a{a} \def\b{b} ", ""),
    ],
)
def test_expansion(latex, expanded):
    assert expand(latex, {}) == expanded


def test_definitions_serve_other_formulas():
    macros = definitions(r"\newcommand{\R}{\mathbb{R}}")
    assert expand(r"\def\S{\R^2}", macros) == ""
    assert expand(r"x \in \S", macros) == r"x \in \mathbb{R}^2"


@pytest.mark.parametrize(
    ("latex", "message"),
    [
        (r"\def\a{\a}\a", "grow past"),
        (r"\def\a#1{\a{#1#1}}\a x", "grow past"),
        (r"\def\a{}" + r"\frac{" * 5000 + "}1" * 5000, "grow past"),
        (r"\def\a#1.{#1}", "cannot be read"),
        (r"\newcommand{a}{b}", "cannot be read"),
        (r"\newcommand{\a}[x]{b}", "cannot be read"),
        (r"\newcommand{\a}{b", "closing brace"),
        (r"\newcommand{\a}[1]{#1}\a", "lacks an argument"),
    ],
    ids=range(8),
)
def test_refusals(latex, message):
    with pytest.raises(MacroError, match=message):
        expand(latex, {})
