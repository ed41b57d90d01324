from fractions import Fraction
from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len
from simpleeval import simple_eval
from statlearn.render import charset
from statlearn.render.lines import Span, text_of
from statlearn.render.maths import MathsError, TooWide, display, one_line, symbols

seeded = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def flat(latex):
    return text_of(one_line(latex)).replace("\xa0", " ")


def drawn(latex, width=78):
    return dedent("\n".join(map(text_of, display(latex, width))))


def picture(text):
    return dedent(text).strip("\n")


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac{a+b}{c+d}", "(a + b)/(c + d)"),
        (r"\frac{1}{n}x", "(1/n)x"),
        (r"{\frac12}x", "(1/2)x"),
        (r"\frac{1}{2n} - \frac{1}{n(n-1)}", "1/(2n) − 1/(n(n − 1))"),
        (r"\frac{\mathrm{Cov}(X,Y)}{\operatorname{Var}(X)}", "Cov(X, Y)/Var(X)"),
        (r"\frac{\log n}{n} = \log\frac{a}{b}", "(log n)/n = log(a/b)"),
        (r"\frac{a{+}b}{c}", "(a+b)/c"),
        (r"\frac{a}{b}^2", "(a/b)²"),
        (r"\sqrt{n}x + \sqrt{2n} + \sqrt[3]{x}", "√n x + √(2n) + (x)^(1/3)"),
        (r"-x = a-(-b)", "−x = a − (−b)"),
        (r"|a|-|-b| \le \lVert x\rVert_2^2", "|a| − |−b| ≤ ‖x‖₂²"),
        (r"x_i^2 + r^{1/p} + N_K y + \sigma_\varepsilon^2", "xᵢ² + r^(1/p) + N_K y + σ²_ε"),
        (r"\sum_{i=1}^n x_i", "∑ᵢ₌₁ⁿ xᵢ"),
        (r"\arg\min_c E[Y\mid X=x]", "arg min_c E[Y | X = x]"),
        (r"\hat f'(x) + \hat{\beta_1} + \widehat{\mathrm{Var}}", "f̂′(x) + β̂₁ + hat(Var)"),
        (r"\binom{m}{i} \in [0,1)", "C(m, i) ∈ [0, 1)"),
        (r"p = 12% + 2.5e-08 + 1,000 + 1{,}000", "p = 12% + 2.5e-08 + 1,000 + 1,000"),
        (r"\text{if $x>0$, or } \alpha中", "if x > 0, or α中"),
        (r"\begin{cases}1 & x>0\\0 & \text{else}\end{cases}", "{1, x > 0; 0, else"),
        (r"\underbrace{a+b}_{\text{noise}}", "{a + b ← noise}"),
    ],
)
def test_inline(latex, text):
    assert flat(latex) == text


def _combined(parts):
    (left, a), operator, (right, b) = parts
    if operator == "/":
        return rf"\frac{{{left}}}{{{right}}}", a / b
    if operator == "+":
        return f"{left} + {right}", a + b
    return rf"\left({left}\right) \times \frac{{1}}{{{right}}}", a / b


@seeded
@given(
    st.recursive(
        st.integers(1, 9).map(lambda n: (str(n), Fraction(n))),
        lambda inner: st.tuples(inner, st.sampled_from("/+*"), inner).map(_combined),
        max_leaves=6,
    )
)
def test_a_formula_on_one_line_keeps_its_value(formula):
    latex, value = formula
    assert simple_eval(flat(latex).replace("×", "*")) == pytest.approx(float(value))


def test_fractions_limits_and_tall_brackets():
    assert drawn(r"\left(\frac{1}{n}\sum_{i=1}^{n} x_i\right)^2 = \binom{m}{k} r^{1/p}") == picture("""
        ⎛ 1   n    ⎞²   ⎛m⎞  1/p
        ⎜───  ∑  xᵢ⎟  = ⎜ ⎟ r
        ⎝ n  i=1   ⎠    ⎝k⎠
""")


def test_a_chinese_label_is_centred_and_a_crowded_hat_is_raised():
    assert drawn(r"\underbrace{\mathrm{Var}(\hat f(x))}_{\text{變異數}} + \hat y") == picture("""
            ‸
        Var(f(x)) + ŷ
        ╰───┬───╯
         變異數
""")


def test_cases_and_aligned():
    assert drawn(r"y = \begin{cases} 10 & x > 0 \\ 0 & \text{else} \end{cases}") == picture("""
            ⎧ 10  x > 0
        y = ⎨
            ⎩ 0   else
""")
    assert drawn(r"\begin{aligned} ab &= c \\ &= d \\ &+ e \end{aligned}") == "ab = c\n   = d\n   + e"


def test_a_wide_formula_breaks_at_relations_and_then_at_sums():
    assert drawn("y = aaaa + bbbb = cccc + dddd", 20) == "y = aaaa + bbbb\n  = cccc + dddd"
    assert drawn("y = aaaa + bbbb + cccc + dddd", 20) == "y = aaaa + bbbb\n    + cccc + dddd"
    with pytest.raises(TooWide, match="20 columns"):
        display(r"\frac{" + "a" * 30 + "}{2}", 20)


def test_a_highlight_is_a_group():
    assert one_line("x^\ue0002n\ue001") == [Span("x"), Span("²ⁿ", "accent bold")]
    assert flat("a + \ue000[a spread]\ue001") == "a + [a spread]"


def test_ascii_mode(monkeypatch):
    monkeypatch.setattr(charset, "_ascii", True)
    assert flat(r"\hat\beta_1 x_i \times \sqrt n \le \alpha\sigma^2") == "beta_hat_1 x_i * sqrt(n) <= alpha sigma^2"
    assert drawn(r"\left(\frac{1}{n}\right)") == "/  1  \\\n| --- |\n\\  n  /"
    assert [name for name in symbols.SYMBOLS if not flat(f"a \\{name} b").isascii()] == []


@pytest.mark.parametrize(
    ("latex", "remedy"),
    [
        (r"\fraq{a}{b}", r"\\fraq is not supported"),
        (r"\frac{a}", "ends too soon"),
        (r"\left( a", "ends too soon"),
        ("a}", "out of place"),
        ("x^2^3", "two '\\^'"),
        ("a\x1bb", r"\\x1b"),
        (r"\begin{tikzpicture}\end{tikzpicture}", "not supported"),
        (r"\begin{array}{cx}a&b\end{array}", "l, c and r"),
        ("x+" * 2000, "longer than"),
        ("{" * 900 + "}" * 900, "nested"),
        (("(" * 10 + r"\sqrt{") * 15 + "x" + ("}" + ")" * 10) * 15, "nested"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_what_cannot_be_laid_out_is_refused(latex, remedy):
    with pytest.raises(MathsError, match=remedy):
        display(latex, 78)


_SYMBOLS = st.sampled_from([*"xf-+=,|()'.中", "12", r"\sum", r"\alpha", r"\quad", r"\log", "{}", r"\text{a~b}"])
_FORMS = st.sampled_from([
    "AB", "A~B", "{A}^{B}", "{A}_{B}", r"\frac{A}{B}", r"\binom{A}{B}", r"\sqrt{A}B", r"\hat{A}B", r"\overline{A}B",
    r"\left[A\right]^{B}", r"\underbrace{A}_{B}", r"\begin{cases}A&B\\B\end{cases}", r"\mathrm{A}B", "A}B", r"A\\B",
    r"\begin{aligned}A&B\\&A\end{aligned}", r"{A\over B}", r"\underset{A}{B}", r"\overset{A}{B}", r"{\rm A}B",
    r"\begin{array}{|c|c}\hline A&B\\&A\\\hline\end{array}", r"\mathop{A}_{B}", r"\underline{A}\cancel{B}",
    r"\xleftarrow[{A}]{B}", r"\substack{A\\B}", "\ue000A\ue001B", r"\text{$A$}B", r"\operatorname{A}B",
])  # fmt: skip
_FORMULAS = st.recursive(
    _SYMBOLS,
    lambda inner: st.builds(lambda form, a, b: form.replace("A", a + " ").replace("B", b + " "), _FORMS, inner, inner),
    max_leaves=8,
)


@seeded
@given(_FORMULAS, st.integers(1, 40), st.booleans())
def test_any_formula_fits_with_nothing_dropped_or_is_refused(latex, width, plain):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(charset, "_ascii", plain)
        try:
            line = flat(latex)
            lines = [text_of(row) for row in display(latex, width)]
        except MathsError:
            return
    assert max(map(cell_len, lines)) <= width
    assert line.count("中") == latex.count("中") == "".join(lines).count("中")
    assert not plain or (line + "".join(lines)).replace("中", "").isascii()
