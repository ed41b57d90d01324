"""The LaTeX commands that stand for a symbol, a space or a typeface."""

import unicodedata

from ..charset import shown
from .tree import Kind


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
        triangle △ dagger † # # $ $ & & _ _ omicron ο varkappa ϰ digamma ϝ varGamma Γ varDelta Δ varTheta Θ
        varLambda Λ varXi Ξ varPi Π varSigma Σ varUpsilon Υ varPhi Φ varPsi Ψ varOmega Ω aleph ℵ beth ℶ wp ℘ imath ı
        jmath ȷ hslash ℏ nexists ∄ complement ∁ intercal ⊤ dag † ddagger ‡ ddag ‡ S § P ¶ copyright © pounds £ euro €
        yen ¥ dotso … dotsm ⋯ dotsi ⋯ hdots … mathellipsis … iddots ⋰ measuredangle ∡ Diamond ◇ lozenge ◊ bigstar ★
        blacktriangle ▲ triangledown ▽ clubsuit ♣ diamondsuit ♢ heartsuit ♡ spadesuit ♠ flat ♭ natural ♮ sharp ♯
        infin ∞ empty ∅ exist ∃ surd √ R ℝ N ℕ Z ℤ ss ß textbackslash \\ textasciitilde ~
        Alpha A Beta B Epsilon E Zeta Z Eta H Iota I Kappa K Mu M Nu N Omicron O Rho P Tau T Chi X
        textunderscore _ LaTeX LaTeX TeX TeX"""
    ),
    Kind.POSTFIX: _named("% % prime ′ degree ° textdegree °"),
    Kind.SIGN: _named("neg ¬ lnot ¬ backslash \\"),
    Kind.BINARY: _named(
        """times × cdot · div ÷ pm ± mp ∓ ast * star ⋆ circ ∘ bullet • cap ∩ cup ∪ setminus ∖ wedge ∧ land ∧
        vee ∨ lor ∨ oplus ⊕ otimes ⊗ odot ⊙ bmod mod mod mod cdotp · centerdot · ominus ⊖ oslash ⊘ uplus ⊎
        sqcup ⊔ sqcap ⊓ smallsetminus ∖ diamond ⋄ bigtriangleup △ bigtriangledown ▽ triangleleft ◁ triangleright ▷
        ltimes ⋉ rtimes ⋊ wr ≀ amalg ⨿ boxplus ⊞ boxtimes ⊠ circledast ⊛ bigcirc ◯ veebar ⊻ dotplus ∔"""
    ),
    Kind.RELATION: _named(
        """le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > ll ≪ gg ≫ approx ≈ sim ∼ simeq ≃ cong ≅
        equiv ≡ propto ∝ asymp ≍ doteq ≐ triangleq ≜ coloneqq := lesssim ≲ gtrsim ≳ prec ≺ succ ≻ preceq ≼ succeq ≽
        in ∈ notin ∉ ni ∋ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ mid | parallel ‖ perp ⊥ nleq ≰ ngeq ≱
        to → rightarrow → longrightarrow → gets ← leftarrow ← longleftarrow ← leftrightarrow ↔ mapsto ↦
        Rightarrow ⇒ Longrightarrow ⇒ implies ⇒ Leftarrow ⇐ Longleftarrow ⇐ impliedby ⇐ Leftrightarrow ⇔
        Longleftrightarrow ⇔ iff ⇔ uparrow ↑ downarrow ↓ nearrow ↗ searrow ↘ therefore ∴ because ∵
        leqq ≦ geqq ≧ lll ⋘ ggg ⋙ nless ≮ ngtr ≯ nleqslant ≰ ngeqslant ≱ lneq ⪇ gneq ⪈ lessgtr ≶ gtrless ≷
        lessapprox ⪅ gtrapprox ⪆ approxeq ≊ thickapprox ≈ thicksim ∼ backsim ∽ eqsim ≂ nsim ≁ ncong ≇ varpropto ∝
        coloneq := eqqcolon =: Coloneqq ::= doteqdot ≑ fallingdotseq ≒ circeq ≗ preccurlyeq ≼ succcurlyeq ≽ nprec ⊀
        nsucc ⊁ owns ∋ subsetneq ⊊ subsetneqq ⊊ varsubsetneq ⊊ supsetneq ⊋ supsetneqq ⊋ subseteqq ⊆ supseteqq ⊇
        nsubseteq ⊈ nsupseteq ⊉ Subset ⋐ Supset ⋑ sqsubset ⊏ sqsupset ⊐ sqsubseteq ⊑ sqsupseteq ⊒ nmid ∤ nparallel ∦
        vdash ⊢ dashv ⊣ models ⊨ vDash ⊨ Vdash ⊩ nvdash ⊬ nvDash ⊭ lhd ⊲ rhd ⊳ unlhd ⊴ unrhd ⊵ vartriangleleft ⊲
        vartriangleright ⊳ trianglelefteq ⊴ trianglerighteq ⊵ bowtie ⋈ Join ⋈ smile ⌣ frown ⌢ Perp ⊥⊥
        isin ∈ sub ⊂ sube ⊆ supe ⊇ rarr → larr ← harr ↔ Rarr ⇒ Larr ⇐ Harr ⇔ Lrarr ⇔
        longleftrightarrow ↔ longmapsto ↦ hookrightarrow ↪ hookleftarrow ↩ twoheadrightarrow ↠ twoheadleftarrow ↞
        rightarrowtail ↣ rightsquigarrow ⇝ leadsto ⇝ dashrightarrow ⇢ rightrightarrows ⇉ rightleftarrows ⇄
        leftrightarrows ⇆ rightharpoonup ⇀ leftharpoonup ↼ rightleftharpoons ⇌ nrightarrow ↛ nleftarrow ↚
        nRightarrow ⇏ nLeftarrow ⇍ nLeftrightarrow ⇎ Uparrow ⇑ Downarrow ⇓ updownarrow ↕ Updownarrow ⇕ nwarrow ↖
        swarrow ↙ upharpoonright ↾ restriction ↾ curvearrowright ↷ circlearrowleft ↺ circlearrowright ↻"""
    ),
    Kind.PUNCTUATION: _named("colon :"),
    Kind.OPEN: _named(
        "{ { lbrace { lbrack [ langle ⟨ lfloor ⌊ lceil ⌈ lvert | lVert ‖ lang ⟨ lparen ( lgroup ( llbracket ⟦"
    ),
    Kind.CLOSE: _named(
        "} } rbrace } rbrack ] rangle ⟩ rfloor ⌋ rceil ⌉ rvert | rVert ‖ rang ⟩ rparen ) rgroup ) rrbracket ⟧"
    ),
    Kind.BAR: _named("vert | Vert ‖ | ‖"),
    Kind.FUNCTION: _spelt("log ln lg exp sin cos tan cot sec csc sinh cosh tanh arcsin arccos arctan arg det dim")
    | _spelt("deg gcd ker Pr coth hom Re Im"),
    Kind.LARGE: _named("sum ∑ prod ∏ int ∫ iint ∬ oint ∮ bigcup ⋃ bigcap ⋂ iiint ∭ intop ∫ smallint ∫ coprod ∐")
    | _named("bigoplus ⨁ bigotimes ⨂ bigodot ⨀ bigvee ⋁ bigwedge ⋀ bigsqcup ⨆ biguplus ⨄")
    | _named("varlimsup limsup varliminf liminf")
    | _spelt("min max sup inf lim limsup liminf argmin argmax plim"),
    Kind.SPACE: dict.fromkeys([",", ":", ";", ">", " ", "\n", "enspace", "thinspace"], " ")
    | dict.fromkeys(["space", "medspace", "thickspace", "nobreakspace", "enskip", "hfill"], " ")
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
        Kind.OPERAND: "⊤",
    }.items()
    for char in chars
}

# Commands that choose a size or a style, of which a terminal has only one.
IGNORED = {
    "!", "/", "-", "displaystyle", "textstyle", "scriptstyle", "scriptscriptstyle", "nonumber", "notag", "allowbreak",
    "nobreak", "negthinspace", "negmedspace", "negthickspace", "strut", "mathstrut", "relax", "xspace", "qedhere",
    "tiny", "scriptsize", "footnotesize", "small", "normalsize", "large", "Large", "LARGE", "huge", "Huge",
    "smallskip", "medskip", "bigskip", "noindent", "boldmath", "limits", "nolimits",
}  # fmt: skip
PLACEMENTS = {"\\limits", "\\nolimits"}
SIZES = {size + side for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m")}

TEXT_STYLES = _named("textbf bold textit italic textsl italic emph italic fbox bold") | dict.fromkeys(
    ["text", "textrm", "textnormal", "textup", "textsf", "texttt", "textsc", "mbox", "hbox", "intertext"], ""
)
# Few terminal fonts have script letters, or more blackboard letters than these, so italic and bold stand in.
UPRIGHT = {"mathrm", "mathsf", "mathtt", "mathup"}
DOUBLE_STRUCK = {"mathbb", "mathbbm", "mathds", "Bbb"}
FACES = {
    **dict.fromkeys([*UPRIGHT, "mathnormal"], ""),
    **dict.fromkeys([*DOUBLE_STRUCK, "mathbf", "boldsymbol", "bm", "pmb", "bold", "symbf", "boxed"], "bold"),
    **dict.fromkeys(["mathit", "mathcal", "mathscr"], "italic"),
    "mathfrak": "bold italic",
}
BLACKBOARD = _named("C ℂ H ℍ N ℕ P ℙ Q ℚ R ℝ Z ℤ")
# These change the typeface for the rest of their group.
SWITCHES = _named(
    r"\rm mathrm \sf mathsf \tt mathtt \bf mathbf \it mathit \em mathit \cal mathcal \scr mathscr \frak mathfrak"
)

LABELLED_ARROWS = _named(
    """xrightarrow → xleftarrow ← xleftrightarrow ↔ xRightarrow ⇒ xLeftarrow ⇐ xLeftrightarrow ⇔ xmapsto ↦
    xhookrightarrow ↪ xlongequal = xrightleftharpoons ⇌"""
)

ACCENTS = _spelt("hat bar tilde vec dot ddot dddot check breve acute grave underline cancel") | _named(
    """widehat hat overline bar widebar bar widetilde tilde overrightarrow vec widecheck check mathring ring
    overleftarrow leftvec overleftrightarrow line underbar underline bcancel cancel xcancel cancel"""
)
STRIKE = "\u0338"
COMBINING = _named(
    f"""hat \u0302 bar \u0305 dot \u0307 ddot \u0308 check \u030c breve \u0306 acute \u0301 grave \u0300
    ring \u030a underline \u0332 cancel {STRIKE}"""
)
# A combining hat runs into the top of these letters, so display sets it on the row above.
TALL_LETTERS = frozenset("bdfhkltβδζθλξϕψℓABCDEFGHIJKLMNOPQRSTUVWXYZΓΔΘΛΞΠΣΦΨΩ")

# Where the general transliteration would mislead in a formula, or has nothing.
ASCII = _named(
    """× * · * ∘ o ⊤ T ⌊ floor( ⌋ ) ⌈ ceil( ⌉ ) ■ [] ⋃ union ⋂ intersection ∬ iint ∮ oint ⊕ (+) ⊗ (x) ⊙ (.) ∂ partial
    ≲ <~ ≳ >~ ≺ prec ≻ succ ≼ preceq ≽ succeq ≍ asymp ≐ .= ∋ contains ≰ !<= ≱ !>= ↑ up ↓ down ↗ up ↘ down ℓ ell
    ∴ therefore ∵ because ∠ angle △ triangle ℏ hbar † dagger ✓ ok ∞ infinity ≠ != ⟦ [[ ⟧ ]]"""
)

_NAMES = {text: name for name, (text, _kind) in reversed(SYMBOLS.items())}


def in_ascii(text: str) -> str:
    """A symbol that has no other spelling goes by its command's name."""
    parts = unicodedata.normalize("NFD", text)
    if parts.endswith(STRIKE) and text not in ASCII:
        return "not " + in_ascii(parts[:-1])
    spelt = shown(ASCII.get(text, text))
    return spelt if spelt.isascii() else _NAMES.get(text, spelt)


def kind_of(char: str) -> Kind:
    """The kind of a character that was typed as itself."""
    if kind := _TYPED.get(char):
        return kind
    if unicodedata.category(char[0]) == "Sm":
        return Kind.BINARY
    return Kind.OPERAND
