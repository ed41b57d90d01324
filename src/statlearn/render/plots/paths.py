"""From a series' values to dots that are all on the canvas."""

import numpy as np

from statlearn.core.arrays import Floats, Ints
from statlearn.labs.figure import Series
from statlearn.render.plots.canvas import Canvas
from statlearn.render.plots.dots import ACROSS, UP, joined


def places(canvas: Canvas, series: Series) -> Floats:
    """A row of x over a row of y, in cells."""
    x, y = canvas.x.place(series.x), canvas.y.place(series.y)
    return np.stack([x[: len(y)], y[: len(x)]])


def scattered(canvas: Canvas, series: Series) -> Ints:
    """The dot of each point that is in view."""
    return _dots(canvas, _in_view(canvas, series))


def off_centre(canvas: Canvas, series: Series) -> Floats:
    """For each cell, the squared distance from its centre to the nearest point in it; infinite if it has none."""
    points = _in_view(canvas, series)
    cells = _dots(canvas, points) // np.array([[ACROSS], [UP]])
    squares = np.full(canvas.shape, np.inf)
    np.minimum.at(squares, (cells[1], cells[0]), ((points - cells - 0.5) ** 2).sum(axis=0))
    return squares


def _in_view(canvas: Canvas, series: Series) -> Floats:
    points = places(canvas, series)
    return points.compress(((points >= 0) & (points <= _corner(canvas))).all(axis=0), axis=1)


def traced(canvas: Canvas, series: Series) -> Ints:
    """The dots along a line, in order, without repeats."""
    points = places(canvas, series)
    known = ~np.isnan(points[0] + points[1])
    # The last point of a stroke is joined to itself, so that a stroke of one point shows.
    index = np.flatnonzero(known)
    following = index + np.append(known[1:], False)[index]
    starts, ends = _clipped(points.take(index, axis=1), points.take(following, axis=1), _corner(canvas))
    path = joined(_dots(canvas, starts), _dots(canvas, ends))
    moved = np.ones(path.shape[1], dtype=bool)
    moved[1:] = (path[:, 1:] != path[:, :-1]).any(axis=0)
    return path.compress(moved, axis=1)


def smoothed(path: Ints) -> Ints:
    """Without the corner dots that make a slope look like a staircase."""
    steps = np.abs(np.diff(path, axis=1)).sum(axis=0)
    corner = np.zeros(path.shape[1], dtype=bool)
    corner[1:-1] = (np.abs(path[:, 2:] - path[:, :-2]) == 1).all(axis=0) & (steps[1:] == 1) & (steps[:-1] == 1)
    index = np.arange(len(corner))
    in_a_row = index - np.maximum.accumulate(np.where(corner, 0, index))
    return path.compress(in_a_row % 2 == 0, axis=1)  # dropping two neighbours would leave a hole


def _corner(canvas: Canvas) -> Floats:
    return np.array([[canvas.x.cells], [canvas.y.cells]], dtype=float)


def _dots(canvas: Canvas, points: Floats) -> Ints:
    size = np.array([[ACROSS], [UP]])
    dots: Ints = (points * size).clip(0, _corner(canvas) * size - 1).astype(np.intp)
    return dots


def _clipped(starts: Floats, ends: Floats, corner: Floats) -> tuple[Floats, Floats]:
    """The part of each segment between the origin and `corner`, by Liang and Barsky's method."""
    moves = ends - starts
    with np.errstate(all="ignore"):
        near, far = -starts / moves, (corner - starts) / moves
    # A segment that runs along an edge gives 0/0 there, and is not limited by it.
    along = np.isnan(near) | np.isnan(far)
    enter = np.where(along, 0, np.minimum(near, far)).max(axis=0, initial=0)
    leave = np.where(along, 1, np.maximum(near, far)).min(axis=0, initial=1)
    seen = enter <= leave
    starts, moves = starts.compress(seen, axis=1), moves.compress(seen, axis=1)
    return starts + enter[seen] * moves, starts + leave[seen] * moves
