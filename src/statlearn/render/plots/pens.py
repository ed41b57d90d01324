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
    rules: str  # vertical, horizontal


_UNICODE = {
    Pen.MAIN: Glyphs("●", "", "▁▂▃▄▅▆▇█", "⢕", "╏╍"),
    Pen.SECOND: Glyphs("○", "○", "⣀⣤⣶⣿", "⡇", "┇┅"),
    Pen.THIRD: Glyphs("▲", "△", "⡀⡄⡆⡇", "⣒", "┋┉"),
    Pen.FOURTH: Glyphs("■", "□", "⡀⡠⡢⡪", "⢌", "┆┄"),
    Pen.TRUTH: Glyphs("◆", "", "▁▂▃▓▓", "⠡", "╎╌"),
    Pen.FAINT: Glyphs("·", "", "▁▂░░░", "⢂", "┊┈"),
    Pen.LEARNER: Glyphs("×", "×", "▁▂▒▒▒", "⠪", "¦╴"),
}
_ASCII = {
    Pen.MAIN: Glyphs("@", "*", "_=#", "/", "!="),
    Pen.SECOND: Glyphs("o", "o", ".oO", "\\", ";~"),
    Pen.THIRD: Glyphs("^", "+", ",+H", "=", "i^"),
    Pen.FOURTH: Glyphs("#", "#", ";%%", "%", "I\""),
    Pen.TRUTH: Glyphs("+", "-", "-||", "'", "|-"),
    Pen.FAINT: Glyphs(".", ".", "..:", ":", ":."),
    Pen.LEARNER: Glyphs("x", "x", "xxX", ",", "}_"),
}

# Along a line, the dots that are inked and those that are skipped.
DASHES = {Pen.TRUTH: (4, 3), Pen.FAINT: (1, 1), Pen.LEARNER: (1, 1)}


def glyphs(pen: Pen) -> Glyphs:
    return (_ASCII if ascii_only() else _UNICODE)[pen]


def heat_ramp() -> str:
    return " .:+#@" if ascii_only() else " ·░▒▓█"


def region_shades() -> str:
    return " ." if ascii_only() else " ░"
