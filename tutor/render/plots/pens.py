"""What each pen looks like, for each kind of layer. No two pens share a glyph for one kind."""

from typing import NamedTuple

from ...labs.figure import Pen
from ..charset import ascii_only

STYLES = {
    Pen.MAIN: "accent",
    Pen.SECOND: "second",
    Pen.THIRD: "third",
    Pen.FOURTH: "fourth",
    # The theme has no more colours, so these two borrow from pens that are seldom seen beside them.
    Pen.FIFTH: "learner",
    Pen.SIXTH: "",
    Pen.TRUTH: "",
    Pen.FAINT: "faint",
    Pen.LEARNER: "learner",
}


class Glyphs(NamedTuple):
    point: str
    bar: str  # a cell of a bar, from nearly empty to full
    band: str
    upright: str  # a vertical rule
    head: str  # at the far end of a rule, since thin dashes all look alike
    letter: str = ""  # a line, in ASCII


_UNICODE = {
    Pen.MAIN: Glyphs("●", "▁▂▃▄▅▆▇█", "⢕", "┆", "▼"),
    Pen.SECOND: Glyphs("○", "⡀⡠⡢⡪", "⡇", "┆", "○"),
    Pen.THIRD: Glyphs("▲", "⡀⡄⡆⡇", "⣒", "┆", "△"),
    Pen.FOURTH: Glyphs("□", "⣀⣒", "⢌", "┆", "□"),
    Pen.FIFTH: Glyphs("■", "⢀⢠⢰⢸", "⢸", "┆", "■"),
    Pen.SIXTH: Glyphs("▽", "⣀⣤⣭", "⠭", "┆", "▽"),
    Pen.TRUTH: Glyphs("◆", "_▒▒", "⠡", "╎", ""),
    Pen.FAINT: Glyphs("•", "⣀⣤⣶⣿", "░", "┊", ""),
    Pen.LEARNER: Glyphs("×", "_░░", "⠪", "┆", "×"),
}
_ASCII = {
    Pen.MAIN: Glyphs("@", "_=#", "/", "|", "v", "*"),
    Pen.SECOND: Glyphs("o", "oO", "\\", "|", "o", "o"),
    Pen.THIRD: Glyphs("+", "+H", "=", "|", "+", "+"),
    Pen.FOURTH: Glyphs("#", ",%", "%", "|", "#", "#"),
    Pen.FIFTH: Glyphs("&", "s&", "&", "|", "&", "&"),
    Pen.SIXTH: Glyphs("v", "vV", "v", "|", "V", "v"),
    Pen.TRUTH: Glyphs("*", "-I", "'", "|", "", ""),
    Pen.FAINT: Glyphs(".", ".:", ":", ":", "", "."),
    Pen.LEARNER: Glyphs("x", "xX", ",", "|", "x", "~"),
}


class Beads(NamedTuple):
    """One shape at three heights in a cell."""

    low: str
    middle: str
    high: str
    phase: float  # of the spacing between beads, so that those of different pens do not coincide


BEADS = {
    Pen.SECOND: Beads("ₒ", "○", "°", 0.2),
    Pen.THIRD: Beads("₊", "+", "⁺", 0.5),
    Pen.FOURTH: Beads("▖", "▪", "▘", 0.8),
    Pen.FIFTH: Beads("₌", "=", "⁼", 0.35),
    Pen.SIXTH: Beads("ᵥ", "v", "ᵛ", 0.65),
}

# Along a line, the dots that are inked and those that are skipped.
DASHES = {Pen.TRUTH: (4, 2), Pen.FAINT: (1, 1), Pen.LEARNER: (1, 2)}


def glyphs(pen: Pen) -> Glyphs:
    return (_ASCII if ascii_only() else _UNICODE)[pen]


def heat_ramp() -> str:
    return " .:+#@" if ascii_only() else " ·░▒▓█"


def region_shades() -> str:
    """One for each of `CLASS_PENS`."""
    return ' .="^;' if ascii_only() else " ░╱·═╲"
