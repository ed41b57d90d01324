"""Lines: what plotext is given for each pen, and how lines share the cells that they both cross."""

import numpy as np
from statlearn.core.arrays import Bools, Ints

from ...labs.figure import Layer, LineSeries, Pen
from ..charset import ascii_only
from .beads import bead_traces
from .canvas import SPACE, Canvas, Rank, codes
from .dots import ACROSS, BRAILLE, HALF_TONE, LEFT_DOTS, PATTERNS, RIGHT_DOTS, UP, patterns_of_glyphs, thickened
from .paths import clipped, dashed, shortened, vertices
from .pens import DASHES, STYLES, glyphs
from .plotter import Trace, plotted

MANY_STROKES = 4


def is_bundle(layer: Layer) -> bool:
    """Whether it is a haze of faint strokes."""
    if not (isinstance(layer, LineSeries) and layer.pen is Pen.FAINT):
        return False
    known = np.isfinite(layer.y)
    return int((known[:-1] & ~known[1:]).sum()) >= MANY_STROKES


def draw_line(canvas: Canvas, layer: LineSeries, heavy: Pen | None) -> None:
    line = clipped(canvas, layer)
    if layer.pen in DASHES and not ascii_only() and not is_bundle(layer):
        line = dashed(line, *DASHES[layer.pen])
    elif not is_bundle(layer):
        line = shortened(line)
    path = vertices(canvas, line)
    beads = [] if ascii_only() else bead_traces(path, layer.pen)
    drawn = plotted(canvas, Trace(path, joined=True), *beads)
    pattern = patterns_of_glyphs(drawn)
    if ascii_only():
        _paint_letters(canvas, pattern, layer.pen)
    elif is_bundle(layer):
        pattern &= HALF_TONE  # however many strokes pile up
        canvas.paint(pattern > 0, BRAILLE[pattern], STYLES[layer.pen], Rank.SHADE)
    else:
        beaded = (drawn != SPACE) & (pattern == 0)
        # The line stops short of each bead, so that another line on the same course shows there.
        pattern[:, :-1][beaded[:, 1:]] &= LEFT_DOTS
        pattern[:, 1:][beaded[:, :-1]] &= RIGHT_DOTS
        _paint_dots(canvas, pattern, layer.pen, heavy)
        canvas.paint(beaded, drawn, STYLES[layer.pen], Rank.MARK)


def _paint_dots(canvas: Canvas, pattern: Ints, pen: Pen, heavy: Pen | None) -> None:
    if pen is heavy:
        pattern = thickened(pattern)
    inked = (pattern > 0) & _clear_of_bar_tops(canvas)
    if pen is Pen.FAINT:
        canvas.paint(inked, BRAILLE[pattern], STYLES[pen], Rank.CROWD)
        return
    # A cell has one colour, so lines that run together take turns with it.
    shared = inked & (canvas.dots > 0)
    merged = np.where(inked, canvas.dots | pattern, canvas.dots)
    if pen is Pen.TRUTH:
        mine = shared & canvas.turns(3, 3)  # out of step with the others' turns, so that it takes all of nobody's
        # Where the other line would hide it without colour, it differs in thickness.
        contrasting = pattern if heavy is Pen.MAIN else merged | _swollen(pattern)
        merged = np.where(mine & (merged == canvas.dots), contrasting, merged)
    else:
        mine = shared & canvas.turns(3, 2)
    canvas.paint(inked, BRAILLE[merged], None, Rank.LINE)
    canvas.paint(mine | (inked & ~shared), BRAILLE[merged], STYLES[pen], Rank.LINE)
    canvas.dots = merged


def _clear_of_bar_tops(canvas: Canvas) -> Bools:
    """A line may have only some of the cells that show the bars' heights."""
    bars = canvas.ranks == Rank.BAR
    tops = bars & ~np.roll(bars, -1, axis=0) & (canvas.glyphs != ord("█"))
    clear: Bools = ~tops | canvas.turns(1, 2)
    return clear


def _swollen(pattern: Ints) -> Ints:
    """Each dot with its neighbour in the same half of the cell."""
    return (pattern & 0b11001100) >> 2 | (pattern & 0b00110011) << 2


def _slope_letters() -> Ints:
    """For each pattern, the ASCII character that is most like it."""
    letters = ""
    for pattern in PATTERNS.reshape(-1, UP, ACROSS):
        down, across = np.nonzero(pattern)
        if not len(down):
            letters += " "
        elif np.ptp(down) < 2:
            letters += "'--_"[round(down.mean())]
        else:
            letters += "|\\/"[int(np.sign(across[-1] - across[0]))]
    return codes(letters)


SLOPE_LETTERS = _slope_letters()


def _paint_letters(canvas: Canvas, pattern: Ints, pen: Pen) -> None:
    """A line in ASCII: one character a cell, leaving out the cells that it only grazes."""
    weight = np.bitwise_count(pattern)
    grazed = canvas.blank()
    grazed[1:] |= (weight[1:] == 1) & (weight[:-1] >= 1)
    grazed[:-1] |= (weight[:-1] == 1) & (weight[1:] > 1)
    inked = (pattern > 0) & ~grazed
    if pen is Pen.FAINT:
        canvas.paint(inked, glyphs(pen).letter, STYLES[pen], Rank.SHADE)
        return
    inked &= ((canvas.dots == 0) | canvas.turns(1, 2)) & _clear_of_bar_tops(canvas)
    letters = SLOPE_LETTERS[pattern] if pen is Pen.TRUTH else glyphs(pen).letter
    canvas.paint(inked, letters, STYLES[pen], Rank.LINE)
    canvas.dots[inked] = pattern[inked]
