"""Volumes in p dimensions. "The cube" is [-1, 1]^p, and every ball is centred on its centre."""

import math

import numpy as np

from ..arrays import Floats
from ..caching import cached_by_content

CELLS_PER_UNIT = 256


def edge(fraction: float, p: int) -> float:
    """r^(1/p): the share of each axis spanned by a sub-cube that holds the fraction r of the volume."""
    return float(fraction ** (1 / p))


def ball_share(p: int) -> float:
    """π^(p/2) / (2^p Γ(p/2 + 1)): the volume of the unit ball over that of the cube."""
    return float((math.sqrt(math.pi) / 2) ** p / math.gamma(p / 2 + 1))


def radius_for(fraction: float, p: int) -> float:
    """The radius of the ball whose whole volume, inside the cube or not, is that fraction of the cube's."""
    return edge(fraction / ball_share(p), p)


def stirling_radius(p: int) -> float:
    """√(2p / πe): the ratio of `radius_for` to this tends to 1 as p grows, whatever the fraction."""
    return math.sqrt(2 * p / (math.pi * math.e))


def shell_share(delta: float, p: int) -> float:
    """1 - (1 - δ)^p: the share of a ball's volume in the outer δ of its radius."""
    return 1 - (1 - delta) ** p


def covered_share(radius: Floats | float, p: int) -> Floats:
    """P(‖X‖ ≤ radius) for X uniform in the cube: closed form up to radius 1, and to about 1e-5 beyond."""
    radii, shares = _distance_law(p)
    return np.where(radius <= 1, ball_share(p) * np.power(radius, float(p)), np.interp(radius, radii, shares))


def covering_radius(fraction: float, p: int) -> float:
    """The radius of the ball that truly holds that fraction of the cube: the inverse of `covered_share`."""
    if fraction <= ball_share(p):
        return radius_for(fraction, p)
    radii, shares = _distance_law(p)
    return float(np.interp(fraction, shares, radii))


@cached_by_content(size=40)
def _distance_law(p: int) -> tuple[Floats, Floats]:
    """Radii and P(‖X‖ ≤ radius): ‖X‖² is a sum of p independent squares, so convolve the law of one."""
    roots = np.sqrt(np.linspace(0, 1, CELLS_PER_UNIT + 1))
    mass = np.diff(roots)
    # Each cell's mass is shared between its two ends so as to keep its mean; rounding would add up p times.
    upper = np.diff(roots**3) / 3 * CELLS_PER_UNIT - mass * np.arange(CELLS_PER_UNIT)
    one_square = np.append(mass - upper, 0) + np.append(0, upper)
    size = p * CELLS_PER_UNIT + 1
    padded = 1 << size.bit_length()
    total = np.fft.irfft(np.fft.rfft(one_square, padded) ** p, padded)[:size]
    radii = np.sqrt((np.arange(size) + 0.5) / CELLS_PER_UNIT)
    shares = np.cumsum(np.maximum(total, 0))
    return radii, np.minimum(shares, 1)


def cube_coordinates(rng: np.random.Generator, max_p: int, count: int) -> Floats:
    """|Xⱼ| for `count` uniform points of the cube, a row for each axis. The first p rows are a p-dimensional sample."""
    return rng.random((max_p, count), dtype=np.float32)


def squared_lengths(coordinates: Floats) -> Floats:
    """Row p - 1 holds each column's squared length over its first p coordinates."""
    squares = coordinates**2
    for row in range(1, len(squares)):  # several times faster than cumsum down a short axis
        squares[row] += squares[row - 1]
    return squares


def squared_lengths_in_ball(rng: np.random.Generator, max_p: int, count: int) -> Floats:
    """Row p - 1 holds ‖X‖² for `count` uniform points of the p-dimensional unit ball.

    A normal vector in p + 2 dimensions, scaled to length 1, has its first p coordinates uniform in the ball.
    So these draws owe nothing to the law P(‖X‖ ≤ r) = r^p, and can confirm it.
    """
    lengths = squared_lengths(rng.standard_normal((max_p + 2, count), dtype=np.float32))
    return lengths[:-2] / lengths[2:]
