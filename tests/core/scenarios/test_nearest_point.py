import numpy as np
import pytest
from scipy import stats
from sklearn.neighbors import KNeighborsRegressor
from statlearn.core.scenarios.geometry import covered_share, radius_for
from statlearn.core.scenarios.nearest_point import cubic, median_distance, nearest_in_cube


@pytest.mark.parametrize(("n", "p"), [(50, 1), (100, 4), (100, 12), (10, 20), (1, 20), (2, 3)])
def test_the_sampler_agrees_with_searching_every_point(n, p):
    rng = np.random.default_rng(3)
    points = rng.uniform(-1, 1, (3000, n, p))
    distances = np.linalg.norm(points, axis=2)
    drawn = nearest_in_cube(rng, n, p, 20_000)
    assert stats.ks_2samp(drawn.distance, distances.min(axis=1)).pvalue > 0.005
    assert stats.ks_2samp(drawn.x1, points[np.arange(3000), distances.argmin(axis=1), 0]).pvalue > 0.005
    assert np.abs(drawn.x1).max() <= 1


@pytest.mark.parametrize(("n", "p"), [(10, 20), (1000, 20), (1_000_000, 15)])
def test_the_sampler_follows_the_exact_law_where_the_ball_pokes_out(n, p):
    distance = nearest_in_cube(np.random.default_rng(4), n, p, 20_000).distance
    assert stats.kstest(distance, lambda radius: 1 - (1 - covered_share(radius, p)) ** n).pvalue > 0.005


def test_small_samples_can_lie_wholly_beyond_the_ball_of_equal_volume():
    reach = radius_for(1, 20)
    distance = nearest_in_cube(np.random.default_rng(5), 10, 20, 20_000).distance
    assert np.mean(distance > reach) == pytest.approx((1 - covered_share(reach, 20)) ** 10, rel=0.1)


def test_predictions_agree_with_scikit_learn():
    rng = np.random.default_rng(6)
    model = KNeighborsRegressor(1, algorithm="kd_tree")
    samples = rng.uniform(-1, 1, (400, 200, 12))
    fitted = [model.fit(x, (x[:, 0] + 1) ** 3 / 2).predict(np.zeros((1, 12)))[0] for x in samples]
    assert stats.ks_2samp(cubic(nearest_in_cube(rng, 200, 12, 20_000).x1), fitted).pvalue > 0.01


@pytest.mark.parametrize(("n", "in_ball", "median"), [(500, True, 0.5178), (1000, True, 0.483), (1000, False, 0.880)])
def test_reference_medians(n, in_ball, median):
    assert median_distance(n, 10, in_ball=in_ball) == pytest.approx(median, abs=3e-4)
