"""What may be written to the terminal: no control characters, and on request nothing but ASCII."""

import re
import unicodedata
from functools import cache

HIGHLIGHT = "accent bold"  # the style of a cloze gap

SUPERSCRIPTS = dict(
    zip(
        "0123456789+−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUWθ",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁᵂᶿ",
        strict=True,
    )
)
SUBSCRIPTS = dict(zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))

# Each key lists the characters that share a spelling. Bars and rules keep their width.
_SPELLINGS = {
    "-": "−–‐‑‒─╌┄╴╶", "--": "—―", "'": "‘’‚′ʼ", "''": "″", "'''": "‴", '"': "“”„«»", "...": "…⋯⋱", ":": "⋮∶",
    "<=": "≤⩽", ">=": "≥⩾", "!=": "≠", "~=": "≈≃≅", "~": "∼", "==": "≡", ":=": "≔≜", "<<": "≪", ">>": "≫",
    "x": "×✗✘✕", "/": "÷⁄∕╱", "+/-": "±", "-/+": "∓", "*": "•●∗⋆★◆⋅", ".": "·░∙", "o": "○◦∘◇", "v": "✓✔↓▾▼",
    ">": "▸▶►›⟩≻", "<": "◂◀◄‹⟨≺", "^": "↑▴▲", "<-": "←⟵", "->": "→⟶", "<->": "↔", "|->": "↦", "=>": "⇒⟹",
    "<==": "⇐⟸", "<=>": "⇔⟺", "#": "█▓■▉▊▋▌▇▆▅", "=": "━═▒▄▃", "_": "▁▂", "|": "│┃║╎┆∣▏▎▍▐", "||": "‖∥", "\\": "∖╲",
    "+": "┌┐└┘├┤┬┴┼╭╮╰╯†", "[]": "□∎", "{}": "∅", "_|_": "⊥⟂", "%o": "‰", "(c)": "©", "l": "ℓł", "L": "Ł",
    "ss": "ß", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ", "O": "Ø", "i": "ı", "d": "∂đ", "": "\u200b\xad\ufeff",
}  # fmt: skip
_WORDS = {
    "√": "sqrt", "∞": "inf", "∑": "sum", "∏": "prod", "∫": "int", "∈": "in", "∉": "not in", "∝": "prop to",
    "∇": "grad", "∀": "for all", "∃": "exists", "∩": "cap", "∪": "cup", "⊂": "subset", "⊆": "subseteq",
    "⊃": "supset", "⊇": "supseteq", "∧": "and", "∨": "or", "¬": "not", "°": "deg", "§": "sec.", "£": "GBP",
    "€": "EUR", "⏎": "enter", "↵": "enter", "µ": "mu", "∆": "Delta",
}  # fmt: skip
# In this subject ŷ is an estimate and ȳ a mean, so their accents are kept as words.
_ACCENTS = {"\u0302": "_hat", "\u0304": "_bar", "\u0305": "_bar", "\u0303": "_tilde", "\u0307": "_dot"}
_ESTIMATES = {"ŷ": "y_hat", "Ŷ": "Y_hat", "ȳ": "y_bar", "Ȳ": "Y_bar", "ĝ": "g_hat", "ĉ": "c_hat", "ø": "o"}

_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_ESCAPES = {"\t": "    ", "\n": "\\n", "\r": "\\r"}

_ascii = False


def use_ascii(on: bool) -> None:
    global _ascii
    _ascii = on


def ascii_only() -> bool:
    return _ascii


def shown(text: str) -> str:
    """`text` made safe for one line, and in ASCII mode transliterated. Scripts such as Chinese are left alone."""
    if not text.isprintable():
        text = _UNSAFE.sub(_visible, text)
    if _ascii and not text.isascii():
        return _foreign().sub(_transliterated, unicodedata.normalize("NFC", text))
    return text


def _visible(match: re.Match[str]) -> str:
    if escape := _ESCAPES.get(match[0]):
        return escape
    code = ord(match[0])
    if code < 0x100:
        return f"\\x{code:02x}"
    return f"\\u{code:04x}"


@cache
def _foreign() -> re.Pattern[str]:
    raised = "".join(SUPERSCRIPTS.values())
    lowered = "".join(SUBSCRIPTS.values())
    return re.compile(f"(?P<raised>[{raised}]+)|(?P<lowered>[{lowered}]+)|[^\\x00-\\x7f]")


def _transliterated(match: re.Match[str]) -> str:
    if match.lastgroup:
        script = shown(unicodedata.normalize("NFKC", match[0]))
        mark = "^" if match.lastgroup == "raised" else "_"
        bare = script.removeprefix("-").isalnum() or script.startswith("(")
        return mark + (script if bare else f"({script})")
    word = _word(match[0])
    if not word:
        return _spelling(match[0])
    # A name must not run into its neighbours: βx is "beta x".
    start, end = match.span()
    before = match.string[max(start - 1, 0) : start]
    after = match.string[end : end + 1]
    joined_before = before.isalnum() and not _word(before)
    joined_after = bool(after) and ((after.isascii() and after.isalnum()) or bool(_word(after)))
    return " " * joined_before + word + " " * joined_after


@cache
def _word(char: str) -> str:
    if char in _WORDS:
        return _WORDS[char]
    base, *marks = list(unicodedata.normalize("NFKD", char))
    name = unicodedata.name(base, "").replace("LAMDA", "LAMBDA").split()
    if name[:1] != ["GREEK"] or "LETTER" not in name:
        return ""
    letter = name[-1].capitalize() if "CAPITAL" in name else name[-1].lower()
    return letter + "".join(_ACCENTS.get(mark, "") for mark in marks)


@cache
def _spelling(char: str) -> str:
    for spelling, chars in _SPELLINGS.items():
        if char in chars:
            return spelling
    if kept := _ESTIMATES.get(char) or _ACCENTS.get(char):
        return kept
    if "\u0300" <= char <= "\u036f":
        return ""
    if "\u2500" <= char <= "\u259f":
        return "+" if char < "\u2580" else "#"
    if unicodedata.east_asian_width(char) in "WF":
        return char
    parts = unicodedata.normalize("NFKD", char).replace("⁄", "/")
    plain = "".join(part for part in parts if not unicodedata.combining(part))
    return plain if plain.isascii() else char
