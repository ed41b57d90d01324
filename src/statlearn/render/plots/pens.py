"""What each pen looks like, for each kind of layer. No two pens share a glyph for one kind."""

from typing import NamedTuple

from statlearn.labs.figure import Pen
from statlearn.render.charset import ascii_only

STYLES = {
    Pen.MAIN: "accent",
    Pen.SECOND: "second",
    Pen.THIRD: "third",
    Pen.FOURTH: "fourth",
    Pen.TRUTH: "",
    Pen.FAINT: "faint",
    Pen.LEARNER: "learner",
}


class Glyphs(NamedTuple):
    point: str
    bead: str  # strung along a line of dots; in ASCII, the line itself
    bar: str  # a cell of a bar, from nearly empty to full
    band: str
    upright: str  # a vertical rule
    head: str  # at the far end of a rule, since thin dashes all look alike


_UNICODE = {
    Pen.MAIN: Glyphs("●", "", "▁▂▃▄▅▆▇█", "⢕", "┆", "▼"),
    Pen.SECOND: Glyphs("○", "○", "⡀⡠⡢⡪", "⡇", "┆", "○"),
    Pen.THIRD: Glyphs("▲", "△", "⡀⡄⡆⡇", "⣒", "┆", "△"),
    Pen.FOURTH: Glyphs("□", "□", "⣀⣒", "⢌", "┆", "□"),
    Pen.TRUTH: Glyphs("◆", "", "_▒▒", "⠡", "╎", ""),
    Pen.FAINT: Glyphs("•", "", "⣀⣤⣶⣿", "⢂", "┊", ""),
    Pen.LEARNER: Glyphs("×", "", "_░░", "⠪", "┆", "×"),
}
_ASCII = {
    Pen.MAIN: Glyphs("@", "*", "_=#", "/", "|", "v"),
    Pen.SECOND: Glyphs("o", "o", "oO", "\\", "|", "o"),
    Pen.THIRD: Glyphs("+", "+", "+H", "=", "|", "+"),
    Pen.FOURTH: Glyphs("#", "#", ",%", "%", "|", "#"),
    Pen.TRUTH: Glyphs("*", "", "-I", "'", "|", ""),
    Pen.FAINT: Glyphs(".", ".", ".:", ":", ":", ""),
    Pen.LEARNER: Glyphs("x", "~", "xX", ",", "|", "x"),
}

# Along a line, the dots that are inked and those that are skipped.
DASHES = {Pen.TRUTH: (4, 2), Pen.FAINT: (1, 1), Pen.LEARNER: (1, 2)}


def glyphs(pen: Pen) -> Glyphs:
    return (_ASCII if ascii_only() else _UNICODE)[pen]


def heat_ramp() -> str:
    return " .:+#@" if ascii_only() else " ·░▒▓█"


def region_shades() -> str:
    return " ." if ascii_only() else " ░"
