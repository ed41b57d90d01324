"""The LaTeX commands that stand for a symbol, a space or a typeface."""

import unicodedata

from statlearn.render.maths.tree import Kind


def _named(text: str) -> dict[str, str]:
    words = text.split()
    return dict(zip(words[::2], words[1::2], strict=True))


def _spelt(text: str) -> dict[str, str]:
    return {name: name for name in text.split()}


_BY_KIND = {
    Kind.OPERAND: _named(
        """alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ
        lambda λ mu μ nu ν xi ξ pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς tau τ upsilon υ phi ϕ varphi φ chi χ
        psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω
        infty ∞ partial ∂ nabla ∇ ell ℓ hbar ℏ emptyset ∅ varnothing ∅ forall ∀ exists ∃ top ⊤ bot ⊥ angle ∠
        dots … ldots … dotsc … cdots ⋯ dotsb ⋯ vdots ⋮ ddots ⋱ blacksquare ■ square □ Box □ qed ■ checkmark ✓
        triangle △ dagger † # # $ $ & & _ _"""
    ),
    Kind.POSTFIX: _named("% % prime ′ degree °"),
    Kind.SIGN: _named("neg ¬ lnot ¬ backslash \\"),
    Kind.BINARY: _named(
        """times × cdot · div ÷ pm ± mp ∓ ast * star ⋆ circ ∘ bullet • cap ∩ cup ∪ setminus ∖ wedge ∧ land ∧
        vee ∨ lor ∨ oplus ⊕ otimes ⊗ odot ⊙ bmod mod mod mod"""
    ),
    Kind.RELATION: _named(
        """le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > ll ≪ gg ≫ approx ≈ sim ∼ simeq ≃ cong ≅
        equiv ≡ propto ∝ asymp ≍ doteq ≐ triangleq ≜ coloneqq := lesssim ≲ gtrsim ≳ prec ≺ succ ≻ preceq ≼ succeq ≽
        in ∈ notin ∉ ni ∋ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ mid | parallel ‖ perp ⊥ nleq ≰ ngeq ≱
        to → rightarrow → longrightarrow → gets ← leftarrow ← longleftarrow ← leftrightarrow ↔ mapsto ↦
        Rightarrow ⇒ Longrightarrow ⇒ implies ⇒ Leftarrow ⇐ Longleftarrow ⇐ impliedby ⇐ Leftrightarrow ⇔
        Longleftrightarrow ⇔ iff ⇔ uparrow ↑ downarrow ↓ nearrow ↗ searrow ↘ therefore ∴ because ∵"""
    ),
    Kind.PUNCTUATION: _named("colon :"),
    Kind.OPEN: _named("{ { lbrace { lbrack [ langle ⟨ lfloor ⌊ lceil ⌈ lvert | lVert ‖"),
    Kind.CLOSE: _named("} } rbrace } rbrack ] rangle ⟩ rfloor ⌋ rceil ⌉ rvert | rVert ‖"),
    Kind.BAR: _named("vert | Vert ‖ | ‖"),
    Kind.FUNCTION: _spelt("log ln lg exp sin cos tan cot sec csc sinh cosh tanh arcsin arccos arctan arg det dim")
    | _spelt("deg gcd ker Pr"),
    Kind.LARGE: _named("sum ∑ prod ∏ int ∫ iint ∬ oint ∮ bigcup ⋃ bigcap ⋂")
    | _spelt("min max sup inf lim limsup liminf argmin argmax"),
    Kind.SPACE: dict.fromkeys([",", ":", ";", ">", " ", "\n", "enspace", "thinspace"], " ")
    | {"quad": "  ", "qquad": "    "},
}
SYMBOLS = {name: (text, kind) for kind, names in _BY_KIND.items() for name, text in names.items()}

_TYPED = dict(SYMBOLS.values()) | {
    char: kind
    for kind, chars in {
        Kind.BINARY: "+−",
        Kind.SIGN: "/",
        Kind.RELATION: "=:",
        Kind.PUNCTUATION: ",;，；",
        Kind.OPEN: "(（",
        Kind.CLOSE: ")）",
        Kind.POSTFIX: "!.",
    }.items()
    for char in chars
}

# Commands that choose a size or a style, of which a terminal has only one.
IGNORED = {"!", "displaystyle", "textstyle", "scriptstyle", "nonumber", "notag", "allowbreak"}
PLACEMENTS = {"\\limits", "\\nolimits"}
SIZES = {size + side for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m")}

TEXT_STYLES = dict.fromkeys(["text", "textrm", "textnormal", "textsf", "texttt", "mbox"], "") | _named(
    "textbf bold textit italic emph italic"
)
# Few terminal fonts have script letters, or more blackboard letters than these, so italic and bold stand in.
FACES = dict.fromkeys(["mathrm", "mathsf", "mathtt", "operatorname"], "") | _named(
    "mathbf bold boldsymbol bold bm bold mathbb bold mathit italic mathcal italic mathscr italic"
)
BLACKBOARD = _named("C ℂ H ℍ N ℕ P ℙ Q ℚ R ℝ Z ℤ")

ACCENTS = _named("hat hat widehat hat bar bar overline bar tilde tilde widetilde tilde vec vec dot dot ddot ddot")
COMBINING = _named("hat \u0302 bar \u0305 tilde \u0303 dot \u0307 ddot \u0308")
# A combining hat runs into the top of these letters, so display sets it on the row above.
TALL_LETTERS = frozenset("bdfhkltβδζθλξϕψℓABCDEFGHIJKLMNOPQRSTUVWXYZΓΔΘΛΞΠΣΦΨΩ")

# Where the general transliteration would mislead in a formula, or has nothing.
ASCII = _named(
    """× * · * ∘ o ⊤ T ⌊ floor( ⌋ ) ⌈ ceil( ⌉ ) ■ [] ⋃ union ⋂ intersection ∬ iint ∮ oint ⊕ (+) ⊗ (x) ⊙ (.) ∂ partial
    ≲ <~ ≳ >~ ≺ prec ≻ succ ≼ preceq ≽ succeq ≍ asymp ≐ .= ∋ contains ≰ !<= ≱ !>= ↑ up ↓ down ↗ up ↘ down ℓ ell
    ∴ therefore ∵ because ∠ angle △ triangle ℏ hbar † dagger ✓ ok ∞ infinity"""
)

# Name: left delimiter, column alignment, right delimiter.
MATRICES = {
    "matrix": ("", "c", ""),
    "pmatrix": ("(", "c", ")"),
    "bmatrix": ("[", "c", "]"),
    "vmatrix": ("|", "c", "|"),
    "array": ("", "c", ""),
    "cases": ("{", "l", ""),
    "dcases": ("{", "l", ""),
}
EQUATIONS = {"aligned", "align", "align*", "split", "gathered", "gather", "gather*", "equation", "equation*"}


def kind_of(char: str) -> Kind:
    """The kind of a character that was typed as itself."""
    return _TYPED.get(char) or (Kind.BINARY if unicodedata.category(char[0]) == "Sm" else Kind.OPERAND)
