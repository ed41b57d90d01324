"""Lines, points and rules."""

import numpy as np

from statlearn.core.arrays import Bools, Ints
from statlearn.labs.figure import Layer, Line, Pen, Points, Rule
from statlearn.render.charset import ascii_only
from statlearn.render.plots.canvas import Canvas, Rank, codes
from statlearn.render.plots.dots import ACROSS, BRAILLE, PATTERNS, UP, patterns
from statlearn.render.plots.paths import scattered, smoothed, traced
from statlearn.render.plots.pens import DASHES, STYLES, glyphs

FEW_POINTS = 40  # up to here each point matters, and shows through a line
MANY_POINTS = 250  # beyond here, faint points are single dots, which show their density
MANY_STROKES = 4
BEAD_SPACING = 18  # dots
BEAD_PHASES = {Pen.SECOND: 0.2, Pen.THIRD: 0.5, Pen.FOURTH: 0.8, Pen.LEARNER: 0.35}  # so that beads never coincide


def is_cursor(layer: Points) -> bool:
    return layer.name == "cursor" and layer.pen is Pen.LEARNER


def is_cloud(layer: Layer) -> bool:
    """Whether it is a haze of faint dots, which a line must be heavy to stand out from."""
    if isinstance(layer, Points):
        return layer.pen is Pen.FAINT and len(layer.x) > MANY_POINTS
    if isinstance(layer, Line) and layer.pen is Pen.FAINT:
        known = np.isfinite(layer.y)
        return int((known[:-1] & ~known[1:]).sum()) >= MANY_STROKES
    return False


def point_glyph(layer: Points) -> str:
    if ascii_only() or layer.pen is not Pen.FAINT:
        return glyphs(layer.pen).point
    return "•" if len(layer.x) <= FEW_POINTS else "⠂" if is_cloud(layer) else glyphs(layer.pen).point


def draw_points(canvas: Canvas, layer: Points) -> None:
    dots, style = scattered(canvas, layer), STYLES[layer.pen]
    if is_cursor(layer):
        canvas.paint(_cells(canvas, dots), point_glyph(layer), f"{style} bold reverse", Rank.CURSOR)
    elif is_cloud(layer) and not ascii_only():
        pattern = patterns(_grid(canvas, dots))
        canvas.paint(pattern > 0, BRAILLE[pattern], style, Rank.SHADE)
    else:
        rank = Rank.MARK if len(layer.x) <= FEW_POINTS else Rank.CROWD if layer.pen is Pen.FAINT else Rank.LINE
        canvas.paint(_cells(canvas, dots), point_glyph(layer), style, rank)


def draw_line(canvas: Canvas, layer: Line, heavy: bool) -> None:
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
        _draw_dots(canvas, path, layer.pen, heavy)
        if bead := glyphs(layer.pen).bead:
            canvas.paint(_cells(canvas, _beads(path, layer.pen)), bead, STYLES[layer.pen], Rank.MARK)


def draw_rule(canvas: Canvas, rule: Rule) -> None:
    upright, level = glyphs(rule.pen).rules
    for value, scale, glyph, turned in ((rule.x, canvas.x, upright, True), (rule.y, canvas.y, level, False)):
        if value is not None and 0 <= (place := scale.place([value])[0]) <= scale.cells:
            where = canvas.blank()
            (where.T if turned else where)[min(int(place), scale.cells - 1)] = True
            # Through bars, only every other cell, and never the one that shows a bar's height.
            in_bar = canvas.ranks == Rank.BAR
            buried = in_bar & np.vstack([in_bar[1:], np.zeros_like(in_bar[:1])]) & _alternate(canvas, 1)
            canvas.paint(where & (~in_bar | buried), glyph, STYLES[rule.pen], Rank.RULE)


def _draw_dots(canvas: Canvas, path: Ints, pen: Pen, heavy: bool) -> None:
    on, off = DASHES.get(pen, (1, 0))
    grid = _grid(canvas, path.compress(np.arange(path.shape[1]) % (on + off) < on, axis=1))
    if heavy and pen in (Pen.MAIN, Pen.TRUTH):
        grid[:-1] |= grid[1:]
    pattern = patterns(grid)
    inked, shared = pattern > 0, (pattern > 0) & (canvas.dots > 0)
    if pen is Pen.FAINT:
        canvas.paint(inked, BRAILLE[pattern], STYLES[pen], Rank.CROWD)
        return
    merged = canvas.dots | pattern
    if pen is Pen.TRUTH:
        # A dash on top of another line would vanish without colour, so it swells.
        merged = np.where(shared & (merged == canvas.dots), merged | _swollen(pattern), merged)
    else:
        # Lines that run together take turns with the colour.
        theirs = shared & _alternate(canvas, 2)
        canvas.paint(theirs, BRAILLE[merged], None, Rank.LINE)
        inked &= ~theirs
    canvas.paint(inked, BRAILLE[merged], STYLES[pen], Rank.LINE)
    canvas.dots = merged.astype(np.uint8)


def _swollen(pattern: Ints) -> Ints:
    """Each dot with its neighbour in the same half of the cell."""
    return (pattern & 0b11001100) >> 2 | (pattern & 0b00110011) << 2


def _beads(path: Ints, pen: Pen) -> Ints:
    """Evenly spaced dots, each moved a little to where the line crosses the middle of a row, as a bead does."""
    length = path.shape[1]
    if not length:
        return path
    spacing = min(BEAD_SPACING, length)
    wanted = np.arange(BEAD_PHASES[pen] * spacing, length, spacing).astype(np.intp)
    nearby = (wanted[:, None] + np.array([0, 1, -1, 2, -2, 3, -3])).clip(0, length - 1)
    central = np.isin(path[1] % UP, (1, 2))
    return path[:, nearby[np.arange(len(wanted)), central[nearby].argmax(axis=1)]]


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
    inked &= ~((canvas.dots > 0) & _alternate(canvas, 1))
    canvas.paint(inked, SLOPE_LETTERS[pattern] if pen is Pen.TRUTH else glyphs(pen).bead, STYLES[pen], Rank.LINE)
    canvas.dots[inked] = pattern[inked]


def _alternate(canvas: Canvas, run: int) -> Bools:
    """Every other run of cells, whichever way a line crosses them."""
    rows, columns = canvas.shape
    return np.add.outer(np.arange(rows), np.arange(columns) // run) % 2 == 1


def _grid(canvas: Canvas, dots: Ints) -> Bools:
    grid = canvas.blank_dots()
    grid[dots[1], dots[0]] = True
    return grid


def _cells(canvas: Canvas, dots: Ints) -> Bools:
    cells = canvas.blank()
    cells[dots[1] // UP, dots[0] // ACROSS] = True
    return cells
