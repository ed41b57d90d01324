"""The nearest of n uniform points to the origin, and two true functions to predict from it."""

import math
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, batches
from .geometry import (
    covering_radius,
    cube_coordinates,
    edge,
    radius_for,
    squared_lengths,
    squared_lengths_in_ball,
)


def median_distance(n: int, p: int, *, in_ball: bool) -> float:
    """The radius that holds the share 1 - 2^(-1/n) of the space: (1 - 2^(-1/n))^(1/p) in the unit ball."""
    share = -math.expm1(-math.log(2) / n)
    if in_ball:
        return edge(share, p)
    return covering_radius(share, p)


def nearest_distances(rng: np.random.Generator, n: int, max_p: int, reps: int, *, in_ball: bool) -> Floats:
    """Row p - 1 holds the nearest distance in each of `reps` samples, found by measuring all n points."""
    nearest = np.empty((max_p, reps))
    for batch in batches(reps, n * max_p):
        count = (batch.stop - batch.start) * n
        if in_ball:
            squares = squared_lengths_in_ball(rng, max_p, count)
        else:
            squares = squared_lengths(cube_coordinates(rng, max_p, count))
        nearest[:, batch] = squares.reshape(max_p, -1, n).min(axis=2)
    return np.sqrt(nearest)


@dataclass(frozen=True)
class NearestPoints:
    """The nearest point of each sample: its distance from the origin, and its first coordinate."""

    distance: Floats
    x1: Floats


def nearest_in_cube(rng: np.random.Generator, n: int, p: int, reps: int) -> NearestPoints:
    """Exact draws of the nearest of n uniform points of [-1, 1]^p, without drawing the other n - 1.

    Take the ball with the same volume as the cube. Where the two overlap, n uniform points of the ball have the
    same law as n of the cube, and the rest of the cube is further out than all of the overlap. So visit the ball's
    points from the centre outwards, as order statistics, and stop at the first that lies in the cube.
    """
    reach = radius_for(1, p)
    distance = np.empty(reps)
    x1 = np.empty(reps)
    waiting = np.arange(reps)
    log_beyond = np.zeros(reps)  # log of the share of the ball further out than the last point visited
    for unvisited in range(n, 0, -1):
        log_beyond -= rng.standard_exponential(len(waiting)) / unvisited
        radius = reach * (-np.expm1(log_beyond)) ** (1 / p)
        direction = rng.standard_normal((p, len(waiting)))
        scale = radius / np.sqrt(np.einsum("ij,ij->j", direction, direction))
        distance[waiting] = radius
        x1[waiting] = scale * direction[0]
        outside = scale * np.abs(direction).max(axis=0) > 1
        waiting = waiting[outside]
        log_beyond = log_beyond[outside]
        if not len(waiting):
            return NearestPoints(distance, x1)
    beyond = _nearest_beyond(rng, n, p, len(waiting), reach)
    distance[waiting] = beyond.distance
    x1[waiting] = beyond.x1
    return NearestPoints(distance, x1)


def _nearest_beyond(rng: np.random.Generator, n: int, p: int, reps: int, reach: float) -> NearestPoints:
    """The same, given that all n points are further out than `reach`. Only small samples ever need it."""
    points = np.zeros((reps, n, p))
    distance = np.zeros((reps, n))
    while np.any(distance <= reach):
        within = distance <= reach
        points[within] = rng.uniform(-1, 1, (within.sum(), p))
        distance = np.linalg.norm(points, axis=2)
    return NearestPoints(distance.min(axis=1), points[np.arange(reps), distance.argmin(axis=1), 0])


def bump(distance: Floats) -> Floats:
    """f(x) = exp(-8‖x‖²), from ‖x‖."""
    return np.exp(-8 * distance**2)


def cubic(x1: Floats) -> Floats:
    """f(x) = ½(x₁ + 1)³, from x₁."""
    return (x1 + 1) ** 3 / 2
