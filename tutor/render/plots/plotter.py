"""Lines and points, drawn by plotext: each layer on a frameless figure, read back as a character for each cell.

A layer has a figure to itself because plotext lets a later series wipe out the cells of an earlier one.
Positions are a row of x over a row of y, counted in whole dots, and must be on the canvas.
"""

from functools import lru_cache
from threading import Lock
from typing import NamedTuple

import numpy as np
import plotext
from statlearn.core.arrays import Floats, Ints

from .canvas import SPACE, Canvas, codes
from .dots import DOTS_IN_CELL

FINE = "braille"  # plotext's marker for a single dot

_FIGURE_LOCK = Lock()  # plotext has one figure for the whole process


class Trace(NamedTuple):
    """One call of `plot` or `scatter`."""

    dots: Floats | Ints  # in a joined trace, NaN lifts the pen
    marker: str = FINE
    joined: bool = False


class _Call(NamedTuple):
    """A trace in a form that can key a cache. `x` and `y` run from 0 to 1 across the figure."""

    x: bytes
    y: bytes
    marker: str
    joined: bool


def plotted(canvas: Canvas, *traces: Trace) -> Ints:
    """The character that plotext puts in each cell of the canvas. Later traces cover earlier ones."""
    glyphs = np.full(canvas.shape, SPACE, dtype="<u4")
    traces = tuple(trace for trace in traces if trace.dots.size)
    if not traces:
        return glyphs
    # plotext spends as long on an empty cell as on a full one, so the figure is no larger than its ink.
    cells = np.hstack([trace.dots for trace in traces]) // DOTS_IN_CELL
    corner = np.nanmin(cells, axis=1, keepdims=True).astype(np.intp)
    size = np.nanmax(cells, axis=1, keepdims=True).astype(np.intp) - corner + 1
    left, bottom = corner.ravel().tolist()
    columns, rows = size.ravel().tolist()
    text = built(tuple(_call(trace, corner, size) for trace in traces), columns, rows)
    glyphs[bottom : bottom + rows, left : left + columns] = codes(text).reshape(rows, columns)[::-1]
    return glyphs


def _call(trace: Trace, corner: Ints, size: Ints) -> _Call:
    """plotext puts its limits on the first and last dot for a fine marker, and cell for any other."""
    dots = trace.dots - corner * DOTS_IN_CELL
    if trace.marker == FINE:
        x, y = dots / (size * DOTS_IN_CELL - 1)
    else:
        x, y = dots // DOTS_IN_CELL / np.maximum(size - 1, 1)
    return _Call(x.tobytes(), y.tobytes(), trace.marker, trace.joined)


@lru_cache(maxsize=128)
def built(calls: tuple[_Call, ...], columns: int, rows: int) -> str:
    """The figure's cells in reading order. Cached, since a key moves only some of a panel's layers."""
    with _FIGURE_LOCK:
        plotext.clear_figure()
        plotext.limit_size(False, False)
        plotext.plot_size(columns, rows)
        plotext.frame(False)
        plotext.xticks([])
        plotext.yticks([])
        plotext.xlim(0, 1)
        plotext.ylim(0, 1)
        for call in calls:
            draw = plotext.plot if call.joined else plotext.scatter
            draw(np.frombuffer(call.x).tolist(), np.frombuffer(call.y).tolist(), marker=call.marker)
        text: str = plotext.uncolorize(plotext.build())
    return text.replace("\n", "")
