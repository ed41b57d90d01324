"""plotext's rasteriser: the dots that join two points, and the character for a cell's dots.

plotext's figure is left alone, because it spends tens of milliseconds on a frame and on colour codes that we
would throw away. A cell is 2 dots wide and 4 tall, and dot rows count from the bottom.
"""

from functools import lru_cache

import numpy as np
from plotext._utility import get_hd_marker, get_line

from statlearn.core.arrays import Bools, Ints

ACROSS, UP = 2, 4

# A cell's pattern is a byte: its dots in reading order, the first in the highest bit.
PATTERNS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1)
BRAILLE = np.array([ord(get_hd_marker(tuple(dots))) for dots in PATTERNS.tolist()], dtype=np.uint32)


def patterns(grid: Bools) -> Ints:
    """Each cell's pattern, from a grid of dots."""
    rows, columns = grid.shape[0] // UP, grid.shape[1] // ACROSS
    cells = grid.reshape(rows, UP, columns, ACROSS)[:, ::-1].transpose(0, 2, 1, 3)
    return np.packbits(cells).reshape(rows, columns)


def joined(starts: Ints, ends: Ints) -> Ints:
    """The dots of each segment in turn, both ends included. All three arrays are a row of x over a row of y."""
    if not starts.size:
        return starts
    moves = ends - starts
    run, rise = np.abs(moves)
    base = int(rise.max()) + 1
    shapes, shape_of = np.unique(run * base + rise, return_inverse=True)
    strokes = [_stroke(*divmod(shape, base)) for shape in shapes.tolist()]
    sizes = np.array([stroke.shape[1] for stroke in strokes])
    lengths = sizes[shape_of]
    shifts = (sizes.cumsum() - sizes)[shape_of] - (lengths.cumsum() - lengths)
    offsets = np.concatenate(strokes, axis=1).take(np.arange(lengths.sum()) + shifts.repeat(lengths), axis=1)
    dots: Ints = starts.repeat(lengths, axis=1) + np.sign(moves).repeat(lengths, axis=1) * offsets
    return dots


@lru_cache(maxsize=4096)
def _stroke(run: int, rise: int) -> Ints:
    """Segments of one shape share their dots, so plotext is asked once for each shape."""
    return np.array(get_line([0.5, run + 0.5], [0.5, rise + 0.5]))
