import pytest
from statlearn.render import charset
from statlearn.render.charset import shown


@pytest.mark.parametrize(
    ("text", "visible"),
    [
        ("\x1b[2J", r"\x1b[2J"),
        ("a\nb\tc", r"a\nb    c"),
        ("\x7f\x9b", r"\x7f\x9b"),
        ("\u202eevil", r"\u202eevil"),
        ("\udcff", r"\udcff"),
        ("σ² 中文 [/b]", "σ² 中文 [/b]"),
    ],
)
def test_control_characters_become_visible(text, visible):
    assert shown(text) == visible


@pytest.mark.parametrize(
    ("text", "spelt"),
    [
        ("σ² ≤ 2λ", "sigma^2 <= 2 lambda"),
        ("αβx₁₀", "alpha beta x_10"),
        ("xⁿ⁺¹ × 10⁻³", "x^(n+1) x 10^-3"),
        ("f̂(x) − ŷ + ε̄", "f_hat(x) - y_hat + epsilon_bar"),
        ("“naïve” café…", '"naive" cafe...'),
        ("██░░ ━━●", "##.. ==*"),
        ("變異數，（σ）", "變異數，（sigma）"),
    ],
)
def test_ascii_mode_transliterates_all_but_chinese(monkeypatch, text, spelt):
    monkeypatch.setattr(charset, "_ascii", True)
    assert shown(text) == spelt
