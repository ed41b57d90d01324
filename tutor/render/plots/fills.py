"""Bars, bands, heat maps and regions."""

from collections.abc import Sequence

import numpy as np
from statlearn.core.arrays import Floats, Ints

from ...labs.figure import Band, Bars, Heat, Regions
from ..charset import ascii_only
from .canvas import Canvas, Rank, codes
from .dots import ACROSS, BRAILLE, HALF_TONE, UP, patterns
from .paths import places
from .pens import STYLES, glyphs, heat_ramp, region_shades
from .scale import Scale

NEGLIGIBLE = 1e-6  # rows; a lower bar is not drawn, or the far tails of a distribution would look like data


def draw_bars(canvas: Canvas, layers: Sequence[Bars]) -> None:
    """All of a panel's bars together: where layers overlap, the shorter bar stands in front."""
    ground = round(_zero(canvas.y))
    points = [places(canvas, layer) for layer in layers]
    spacings = [_spacing(x) for x, _y in points]
    lone = min(filter(None, spacings), default=_unit(canvas.x))
    tops = np.array([_columns(canvas, bars, gap or lone) for bars, gap in zip(points, spacings, strict=True)])
    rows = np.arange(canvas.y.cells)[:, None]
    tallest = np.abs(tops).max(axis=0)
    for place in np.argsort(-np.abs(tops), axis=0, kind="stable"):
        for index, layer in enumerate(layers):
            length = np.where(place == index, tops[index], 0)
            filled = np.where(length > 0, length - (rows - ground), -length - (ground - 1 - rows))
            where = (filled > 0) & np.where(length > 0, rows >= ground, rows < ground) & (length != 0)
            # A cell cannot be part one bar and part another, nor be filled from the top.
            whole = ((np.ceil(np.abs(length)) < np.ceil(tallest)) & (filled > 0.5)) | (length < 0)
            ramp = codes(glyphs(layer.pen).bar)
            level = np.where(whole, len(ramp), np.rint(filled * len(ramp))).clip(0, len(ramp)).astype(np.intp)
            where &= (level > 0) | (rows == ground)
            canvas.paint(where, ramp[level.clip(1) - 1], STYLES[layer.pen], Rank.BAR)
    canvas.solid = np.isin(canvas.glyphs, codes("▅▆▇█"))


def _zero(scale: Scale) -> float:
    if scale.axis.log:
        return 0.0
    return float(scale.place([0.0])[0].clip(0, scale.cells))


def _unit(scale: Scale) -> float:
    if not scale.axis.whole:
        return 3.0
    return float(np.ptp(scale.place([1.0, 2.0])))


def _spacing(x: Floats) -> float:
    gaps = np.diff(np.unique(x[~np.isnan(x)]))
    return float(gaps.min()) if len(gaps) else 0.0


def _columns(canvas: Canvas, bars: Floats, spacing: float) -> Floats:
    """The signed length in rows of the longest bar in each column."""
    x, y = bars[:, ~np.isnan(bars).any(axis=0)]
    zero = _zero(canvas.y)
    count = canvas.x.cells
    lengths = np.where(np.abs(y - zero) < NEGLIGIBLE, 0, y - zero)
    if spacing < 1:
        left = np.floor(x)
        right = left + 1
    elif canvas.x.axis.whole and (spacing > 3 - 1e-3 or abs(spacing - 2) < 1e-3):
        # Counts stand apart and are equally wide, unless they are so narrow that uneven gaps would show.
        width = max(1, int(min(spacing - 1, spacing * 0.8) + 1e-3))
        left = np.floor(x - width / 2 + 0.5)
        right = left + width
    else:
        left = np.floor(x - spacing / 2 + 0.5)
        right = np.floor(x + spacing / 2 + 0.5 + 1e-6)
    first = left.clip(0, count).astype(np.intp)
    last = right.clip(0, count).astype(np.intp)
    widths = last - first
    columns = np.arange(widths.sum()) + (last - widths.cumsum()).repeat(widths)
    up = np.zeros(count)
    down = np.zeros(count)
    np.maximum.at(up, columns, lengths.repeat(widths))
    np.minimum.at(down, columns, lengths.repeat(widths))
    return np.where(up >= -down, up, down)


def draw_band(canvas: Canvas, band: Band) -> None:
    x, y = places(canvas, band)
    floor = np.full(len(x), _zero(canvas.y)) if band.floor is None else canvas.y.place(band.floor)
    count = min(len(x), len(floor))
    order = np.argsort(x[:count])[: np.count_nonzero(~np.isnan(x[:count]))]
    if not len(order):
        return
    centres = (np.arange(canvas.x.cells * ACROSS) + 0.5) / ACROSS
    edges = np.array([np.interp(centres, x[order], edge[order], np.nan, np.nan) for edge in (floor, y)]) * UP
    low = edges.min(axis=0)
    high = edges.max(axis=0)
    rows = np.arange(canvas.y.cells * UP)[:, None]
    covered = patterns((rows + 1 > low) & (rows < high) & (high - low > 0.05))
    shade = glyphs(band.pen).band
    if ascii_only():
        canvas.paint(np.bitwise_count(covered) >= 2, shade, STYLES[band.pen], Rank.SHADE)
        return
    if ord(shade) not in BRAILLE:
        # A tint cannot be taken for a line, as dots can. It fills whole cells, so the edges are stippled.
        tinted = np.bitwise_count(covered) >= ACROSS * UP / 2
        stipple = covered & HALF_TONE
        canvas.paint(stipple > 0, BRAILLE[stipple], STYLES[band.pen], Rank.SHADE)
        canvas.paint(tinted, shade, STYLES[band.pen], Rank.SHADE)
        return
    pattern = covered & int(np.flatnonzero(ord(shade) == BRAILLE)[0])
    pattern = np.where(pattern.any(axis=0), pattern, covered)  # too thin here to catch the shade's dots
    canvas.paint(pattern > 0, BRAILLE[pattern], STYLES[band.pen], Rank.SHADE)


def draw_heat(canvas: Canvas, heat: Heat, style: str) -> None:
    ramp = codes(heat_ramp())
    with np.errstate(all="ignore"):
        shares = (_sampled(canvas, heat.z) - heat.low) / (heat.high - heat.low)
        levels = np.nan_to_num(shares * len(ramp)).clip(0, len(ramp) - 1).astype(np.intp)
    canvas.paint(levels > 0, ramp[levels], style, Rank.SHADE)


def draw_regions(canvas: Canvas, regions: Regions) -> None:
    classes = _sampled(canvas, regions.classes)
    for index in range(1, len(regions.labels)):  # the first class is left blank
        canvas.paint(classes == index, region_shades()[index], "faint", Rank.SHADE)


def _sampled(canvas: Canvas, grid: Floats | Ints) -> Floats:
    """The grid's nearest value for each cell."""
    if not grid.size:
        return np.full(canvas.shape, np.nan)
    rows, columns = (
        ((np.arange(cells) + 0.5) * size / cells).astype(np.intp)
        for cells, size in zip(canvas.shape, grid.shape, strict=True)
    )
    return np.asarray(grid[np.ix_(rows, columns)], dtype=float)
