import math

import pytest
from scipy import integrate
from statlearn.labs import load_lab
from statlearn.labs.model import NoResult


def numbers(lab, **settings):
    return load_lab(lab).run(settings, seed=1).numbers


@pytest.mark.parametrize(
    ("lab", "readout", "expected"),
    [
        ("cube", "edge", {2: 0.3162, 10: 0.7943, 50: 0.9550}),
        ("cube", "ball_share", {2: 0.7854, 6: 0.08075, 10: 0.002490, 20: 2.461e-8}),
        ("cube", "radius", {3: 0.5759, 6: 1.0363, 20: 2.1401}),
        ("shell", "share", {2: 0.19, 10: 0.6513, 50: 0.9948}),
    ],
)
def test_reference_values(lab, readout, expected):
    assert {p: numbers(lab, p=p)[readout] for p in expected} == pytest.approx(expected, rel=2e-4)


@pytest.mark.parametrize(("p", "covered", "within"), [(6, 0.09998, 1e-5), (10, 0.091, 5e-4), (20, 0.055, 5e-4)])
def test_a_ball_that_pokes_out_covers_less_than_its_volume(p, covered, within):
    assert numbers("cube", p=p)["covered"] == pytest.approx(covered, abs=within)


@pytest.mark.parametrize("p", [1, 3, 11, 37])
def test_random_points_confirm_the_geometry(p):
    cube, shell = numbers("cube", p=p, fraction=0.3), numbers("shell", p=p, delta=0.05)
    for name in ("edge", "ball_share", "covered"):
        assert cube[f"{name}_simulated"] == pytest.approx(cube[name], abs=0.015)
    assert shell["simulated"] == pytest.approx(shell["share"], abs=0.02)


@pytest.mark.parametrize(("shape", "n", "median"), [("ball", 500, 0.5178), ("cube", 1000, 0.880)])
def test_simulated_nearest_distance(shape, n, median):
    assert numbers("nearest-distance", p=10, n=n, shape=shape)["median"] == pytest.approx(median, rel=0.025)


def test_the_exact_median_holds_beyond_the_faces_of_the_cube():
    run = numbers("nearest-distance", p=20, n=50, shape="cube", reps=2000)
    assert run["median"] == pytest.approx(run["exact"], rel=0.01)


@pytest.mark.parametrize(
    ("target", "p", "bias2", "variance"),
    [("bump", 5, 0.327, 0.026), ("bump", 10, 0.987, 0.0003), ("cubic", 5, 0.001, 0.056), ("cubic", 10, 0.013, 0.217)],
)
def test_one_nn_reference_values(target, p, bias2, variance):
    run = numbers("one-nn", target=target, p=p, reps=40_000)
    assert run["bias2"] == pytest.approx(bias2, rel=0.01, abs=1e-3)
    assert run["variance"] == pytest.approx(variance, rel=0.03, abs=1e-4)
    assert run["mse"] == pytest.approx(run["bias2"] + run["variance"])


def test_the_cubics_bias_comes_from_the_square_of_x1():
    run = numbers("one-nn", target="cubic", p=10, reps=40_000)
    assert run["x1_mean"] == pytest.approx(0, abs=0.005)
    assert run["mean_prediction"] - run["truth"] == pytest.approx(1.5 * run["x1_square"], rel=0.06)


def test_a_local_average_has_the_bias_of_the_integral_and_the_spread_of_a_mean():
    run = numbers("local-average", h=1, x0=3, n=2000, sigma=4)
    drop = 4 * (integrate.quad(lambda u: math.exp(-u * u), -1, 1)[0] / 2 - 1)
    assert run["count"] == pytest.approx(400, rel=0.12)
    assert run["bias"] == pytest.approx(drop, abs=0.12)
    assert run["standard_error"] == pytest.approx(4 / math.sqrt(run["count"]))


def test_the_simulated_miss_combines_bias_and_standard_error():
    run = numbers("local-average", h=0.4, sigma=1)
    assert run["miss"] == pytest.approx(math.hypot(run["bias"], run["standard_error"]), rel=0.08)


def test_without_noise_the_miss_is_all_bias():
    run = numbers("local-average", h=2, sigma=0)
    assert run["estimate"] - run["truth"] == pytest.approx(run["bias"])
    assert run["miss"] == pytest.approx(-run["bias"])


def test_an_empty_window_says_what_to_change():
    with pytest.raises(NoResult, match="Raise h or n"):
        numbers("local-average", h=0.02, n=10)


@pytest.mark.parametrize(("n", "sigma"), [(2000, 0.5), (2000, 4), (400, 4)])
def test_the_best_width_at_the_peak_is_near_that_of_a_parabola(n, sigma):
    # With f'' = -8 and n/10 points an hour, the mean squared miss is about (4h²/3)² + 5σ²/(nh).
    best = (45 * sigma**2 / (64 * n)) ** 0.2
    assert numbers("local-average", x0=3, n=n, sigma=sigma)["best_h"] == pytest.approx(best, rel=0.35)
