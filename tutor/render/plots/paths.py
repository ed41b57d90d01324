"""A series made ready for plotext, which has no dashes, and takes seconds over a long series or a far-off point."""

from typing import NamedTuple

import numpy as np
from statlearn.core.arrays import Floats, Ints

from ...labs.figure import Series
from .canvas import Canvas
from .dots import DOTS_IN_CELL

# plotext rounds down between vertices, so a long, shallow segment would sag by up to a dot.
LONGEST_SEGMENT = 3  # dots
SPECK = 1e-3  # dots; the length given to a lone point, so that it has a place along its line


class Segments(NamedTuple):
    """Each array is a row of x over a row of y, in dots."""

    starts: Floats
    ends: Floats

    @property
    def distances(self) -> Floats:
        """The dots travelled before each segment, and after the last."""
        lengths = np.abs(self.ends - self.starts).max(axis=0, initial=SPECK)
        return np.append(0, lengths.cumsum())


def places(canvas: Canvas, series: Series) -> Floats:
    """A row of x over a row of y, in cells."""
    x = canvas.x.place(series.x)
    y = canvas.y.place(series.y)
    return np.stack([x[: len(y)], y[: len(x)]])


def in_view(canvas: Canvas, series: Series) -> Floats:
    """The points that are on the canvas, in dots."""
    points: Floats = places(canvas, series) * DOTS_IN_CELL
    return points.compress(((points >= 0) & (points <= _corner(canvas))).all(axis=0), axis=1)


def snapped(canvas: Canvas, points: Floats) -> Ints:
    dots: Ints = points.clip(0, _corner(canvas) - 1).astype(np.intp)
    return dots


def clipped(canvas: Canvas, series: Series) -> Segments:
    """The part of each of a line's segments that is on the canvas, by Liang and Barsky's method."""
    points: Floats = places(canvas, series) * DOTS_IN_CELL
    known = ~np.isnan(points[0] + points[1])
    # The last point of a stroke is joined to itself, so that a stroke of one point shows.
    index = np.flatnonzero(known)
    following = index + np.append(known[1:], False)[index]
    starts = points[:, index]
    moves = points[:, following] - starts
    with np.errstate(all="ignore"):
        near = -starts / moves
        far = (_corner(canvas) - starts) / moves
    # A segment that runs along an edge gives 0/0 there, and is not limited by it.
    along = np.isnan(near) | np.isnan(far)
    enter = np.where(along, 0, np.minimum(near, far)).max(axis=0, initial=0)
    leave = np.where(along, 1, np.maximum(near, far)).min(axis=0, initial=1)
    seen = enter <= leave
    starts = starts[:, seen]
    moves = moves[:, seen]
    return Segments(starts + enter[seen] * moves, starts + leave[seen] * moves)


def shortened(line: Segments) -> Segments:
    return _cut(line, np.arange(0, line.distances[-1], LONGEST_SEGMENT))


def dashed(line: Segments, inked: int, skipped: int) -> Segments:
    """Dashes of `inked` dots, with `skipped` dots between them."""
    period = inked + skipped
    dash = inked - 1 + SPECK
    openings = np.arange(0, line.distances[-1], period)
    cuts = np.union1d(line.distances, np.append(openings, openings + dash).clip(max=line.distances[-1]))
    pieces = _cut(line, cuts)
    kept = (cuts[:-1] + cuts[1:]) / 2 % period < dash
    return Segments(pieces.starts[:, kept], pieces.ends[:, kept])


def _cut(line: Segments, cuts: Floats) -> Segments:
    """The same line, with a vertex at each of these distances along it too."""
    distances = line.distances
    cuts = np.union1d(distances, cuts)
    source = np.searchsorted(distances, cuts[:-1], side="right") - 1
    starts = line.starts[:, source]
    heading = (line.ends[:, source] - starts) / np.diff(distances)[source]
    travelled = distances[source]
    return Segments(starts + heading * (cuts[:-1] - travelled), starts + heading * (cuts[1:] - travelled))


def vertices(canvas: Canvas, line: Segments) -> Floats:
    """The dots for plotext to join, with NaN between strokes, and few that would add nothing."""
    starts = snapped(canvas, line.starts)
    ends = snapped(canvas, line.ends)
    lifted = np.ones(starts.shape[1], dtype=bool)
    lifted[1:] = np.abs(line.starts[:, 1:] - line.ends[:, :-1]).max(axis=0) > SPECK
    moved = (starts != ends).any(axis=0)
    # Each segment gives a break and its start if it opens a stroke, then its end if that is a new dot.
    candidates = np.stack([np.full(starts.shape, np.nan), starts, ends], axis=2)
    wanted = np.stack([lifted, lifted, moved], axis=1)
    return _without_corners(candidates[:, wanted][:, 1:])


def _without_corners(path: Floats) -> Floats:
    """Corner dots make a slope look like a staircase."""
    steps = np.abs(np.diff(path, axis=1)).sum(axis=0)
    diagonal = (np.abs(path[:, 2:] - path[:, :-2]) == 1).all(axis=0)
    corner = np.zeros(path.shape[1], dtype=bool)
    corner[1:-1] = diagonal & (steps[1:] == 1) & (steps[:-1] == 1)
    index = np.arange(len(corner))
    in_a_row = index - np.maximum.accumulate(np.where(corner, 0, index))
    return path.compress(in_a_row % 2 == 0, axis=1)  # dropping two neighbours would cut the bend short


def _corner(canvas: Canvas) -> Ints:
    corner: Ints = np.array([[canvas.x.cells], [canvas.y.cells]]) * DOTS_IN_CELL
    return corner
