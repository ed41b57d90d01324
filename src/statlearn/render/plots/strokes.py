"""Lines and points."""

from collections.abc import Sequence

import numpy as np

from statlearn.core.arrays import Bools, Ints
from statlearn.labs.figure import Layer, Line, Pen, Points
from statlearn.render.charset import ascii_only
from statlearn.render.plots.canvas import Canvas, Rank, codes
from statlearn.render.plots.dots import ACROSS, BRAILLE, PATTERNS, UP, patterns
from statlearn.render.plots.paths import off_centre, scattered, smoothed, traced
from statlearn.render.plots.pens import DASHES, STYLES, glyphs

FEW_POINTS = 60  # up to here each point matters, and shows through a line
MANY_STROKES = 4
BEAD_SPACING = 22  # dots
BEAD_PHASES = {Pen.SECOND: 0.2, Pen.THIRD: 0.5, Pen.FOURTH: 0.8}  # so that beads never coincide


def is_cursor(layer: Points) -> bool:
    return layer.name == "cursor" and layer.pen is Pen.LEARNER


def is_cloud(layer: Layer) -> bool:
    """Whether it is a haze of faint dots, which a line must be heavy to stand out from."""
    if isinstance(layer, Points):
        return layer.pen is Pen.FAINT and len(layer.x) > FEW_POINTS
    if isinstance(layer, Line) and layer.pen is Pen.FAINT:
        known = np.isfinite(layer.y)
        return int((known[:-1] & ~known[1:]).sum()) >= MANY_STROKES
    return False


def point_glyph(layer: Points) -> str:
    return "⠂" if is_cloud(layer) and not ascii_only() else glyphs(layer.pen).point


def draw_points(canvas: Canvas, layer: Points) -> None:
    dots, style = scattered(canvas, layer), STYLES[layer.pen]
    if is_cursor(layer):
        canvas.paint(_cells(canvas, dots), point_glyph(layer), f"{style} bold reverse", Rank.CURSOR)
    elif is_cloud(layer) and not ascii_only():
        pattern = patterns(_grid(canvas, dots))
        canvas.paint(pattern > 0, BRAILLE[pattern], style, Rank.SHADE)
    else:
        rank = Rank.CROWD if is_cloud(layer) else Rank.MARK if len(layer.x) <= FEW_POINTS else Rank.LINE
        canvas.paint(_cells(canvas, dots), point_glyph(layer), style, rank)


def classes(layers: Sequence[Layer]) -> list[Points]:
    """The scatters that compete for cells as equals, if there are several. A lone point is a marker, not a class."""
    scatters = [
        layer
        for layer in layers
        if isinstance(layer, Points) and len(layer.x) > 1 and layer.pen not in (Pen.FAINT, Pen.TRUTH, Pen.LEARNER)
    ]
    return scatters if len(scatters) > 1 else []


def draw_classes(canvas: Canvas, layers: Sequence[Points]) -> None:
    """A shared cell shows the point nearest its centre, so that each class keeps its share of the picture.

    They show through lines: the eye can bridge a gap in a boundary, but cannot guess the class of a hidden point.
    """
    squares = np.array([off_centre(canvas, layer) for layer in layers])
    nearest = squares.argmin(axis=0)
    for index, layer in enumerate(layers):
        canvas.paint((nearest == index) & np.isfinite(squares[index]), point_glyph(layer), STYLES[layer.pen], Rank.MARK)


def draw_line(canvas: Canvas, layer: Line, heavy: Pen | None) -> None:
    path = traced(canvas, layer)
    if ascii_only():
        _draw_letters(canvas, path, layer.pen)
    elif is_cloud(layer):
        grid = _grid(canvas, path)
        grid[::2, ::2] = grid[1::2, 1::2] = False  # half tone, however many strokes pile up
        pattern = patterns(grid)
        canvas.paint(pattern > 0, BRAILLE[pattern], STYLES[layer.pen], Rank.SHADE)
    else:
        path = smoothed(path)
        bead = glyphs(layer.pen).bead
        beads = _beads(path, layer.pen) if bead else np.zeros(0, dtype=np.intp)
        # The line stops short of each bead, so that another line on the same course shows there.
        gaps = (beads[:, None] + np.arange(-2, 3)).clip(0, path.shape[1] - 1)
        _draw_dots(canvas, np.delete(path, gaps.ravel(), axis=1), layer.pen, heavy)
        if bead:
            canvas.paint(_cells(canvas, path[:, beads]), bead, STYLES[layer.pen], Rank.MARK)


def _draw_dots(canvas: Canvas, path: Ints, pen: Pen, heavy: Pen | None) -> None:
    on, off = DASHES.get(pen, (1, 0))
    along = np.arange(path.shape[1])
    grid = _grid(canvas, path.compress(along % (on + off) < on, axis=1))
    if pen is heavy:
        grid[:-1] |= grid[1:]
    pattern = patterns(grid)
    inked = (pattern > 0) & _clear_of_bar_tops(canvas)
    if pen is Pen.FAINT:
        canvas.paint(inked, BRAILLE[pattern], STYLES[pen], Rank.CROWD)
        return
    # A cell has one colour, so lines that run together take turns with it.
    shared = inked & (canvas.dots > 0)
    merged = np.where(inked, canvas.dots | pattern, canvas.dots)
    if pen is Pen.TRUTH:
        # Every other dash. Where the other line would hide it without colour, it differs in thickness.
        mine = shared & _cells(canvas, path.compress(along % (2 * (on + off)) < on - 1, axis=1))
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


def _beads(path: Ints, pen: Pen) -> Ints:
    """Evenly spaced places along the path, each moved a little to where the line crosses the middle of a row."""
    length = path.shape[1]
    spacing = min(BEAD_SPACING, length) or 1
    wanted = np.arange(BEAD_PHASES[pen] * spacing, length, spacing).astype(np.intp)
    nearby = (wanted[:, None] + np.array([0, 1, -1, 2, -2, 3, -3])).clip(0, length - 1)
    central = np.isin(path[1] % UP, (1, 2))
    beads: Ints = nearby[np.arange(len(wanted)), central[nearby].argmax(axis=1)]
    return beads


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


def _draw_letters(canvas: Canvas, path: Ints, pen: Pen) -> None:
    """A line in ASCII: one character a cell, leaving out the cells that it only grazes."""
    pattern = patterns(_grid(canvas, path))
    weight = np.bitwise_count(pattern)
    grazed = canvas.blank()
    grazed[1:] |= (weight[1:] == 1) & (weight[:-1] >= 1)
    grazed[:-1] |= (weight[:-1] == 1) & (weight[1:] > 1)
    inked = (pattern > 0) & ~grazed
    if pen is Pen.FAINT:
        canvas.paint(inked, glyphs(pen).bead, STYLES[pen], Rank.SHADE)
        return
    inked &= ((canvas.dots == 0) | canvas.turns(1, 2)) & _clear_of_bar_tops(canvas)
    canvas.paint(inked, SLOPE_LETTERS[pattern] if pen is Pen.TRUTH else glyphs(pen).bead, STYLES[pen], Rank.LINE)
    canvas.dots[inked] = pattern[inked]


def _grid(canvas: Canvas, dots: Ints) -> Bools:
    grid = canvas.blank_dots()
    grid[dots[1], dots[0]] = True
    return grid


def _cells(canvas: Canvas, dots: Ints) -> Bools:
    cells = canvas.blank()
    cells[dots[1] // UP, dots[0] // ACROSS] = True
    return cells
