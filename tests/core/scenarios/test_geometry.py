import math

import numpy as np
import pytest
from scipy import stats
from statlearn.core.scenarios import geometry


def test_ball_volumes_in_the_first_six_dimensions():
    pi = math.pi
    volumes = [2, pi, 4 * pi / 3, pi**2 / 2, 8 * pi**2 / 15, pi**3 / 6]
    assert [geometry.ball_share(p) * 2**p for p in range(1, 7)] == pytest.approx(volumes)


@pytest.mark.parametrize("radius", [0.5, 1.0, 1.05, 1.2, 1.4])
def test_covered_share_is_a_disc_less_four_segments(radius):
    segment = radius**2 * math.acos(1 / radius) - math.sqrt(radius**2 - 1) if radius > 1 else 0
    assert geometry.covered_share(radius, 2) == pytest.approx((math.pi * radius**2 - 4 * segment) / 4, abs=2e-5)


def test_covered_share_in_high_dimension_matches_counting():
    distances = np.linalg.norm(np.random.default_rng(1).uniform(-1, 1, (20_000, 60)), axis=1)
    assert stats.kstest(distances, lambda radius: geometry.covered_share(radius, 60)).pvalue > 0.01


@pytest.mark.parametrize("p", [1, 2, 6, 20, 100])
@pytest.mark.parametrize("fraction", [0.001, 0.1, 0.999])
def test_covering_radius_inverts_covered_share(p, fraction):
    assert geometry.covered_share(geometry.covering_radius(fraction, p), p) == pytest.approx(fraction, rel=1e-4)


def test_the_radius_approaches_its_stirling_form():
    gaps = [abs(geometry.radius_for(1, p) / geometry.stirling_radius(p) - 1) for p in (3, 30, 300)]
    assert gaps[0] > gaps[1] > gaps[2]
    assert gaps[2] < 0.012


@pytest.mark.parametrize("p", [1, 2, 9])
def test_points_in_the_ball_are_uniform_by_volume(p):
    squares = geometry.squared_lengths_in_ball(np.random.default_rng(2), 9, 5000)[p - 1]
    assert stats.kstest(squares ** (p / 2), "uniform").pvalue > 0.01
