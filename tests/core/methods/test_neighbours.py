import numpy as np
import pytest
from sklearn.neighbors import NearestNeighbors
from statlearn.core.methods.neighbours import nearest, squared_distances


@pytest.mark.parametrize("k", [1, 5, 30, 60])
@pytest.mark.parametrize("p", [1, 7])
def test_order_matches_scikit_learn(k, p):
    rng = np.random.default_rng(0)
    points, queries = rng.normal(size=(60, p)), rng.normal(size=(20, p))
    expected = NearestNeighbors(n_neighbors=k).fit(points).kneighbors(queries, return_distance=False)
    assert np.array_equal(nearest(queries, points, k), expected)


def test_a_stack_of_training_sets_is_searched_set_by_set():
    rng = np.random.default_rng(2)
    stack, queries = rng.normal(size=(4, 30, 2)), rng.normal(size=(5, 2))
    assert np.array_equal(nearest(queries, stack, 3), [nearest(queries, points, 3) for points in stack])


def test_k_above_n_gives_every_point():
    assert nearest(np.zeros((1, 1)), np.array([[3.0], [-1.0], [2.0]]), 10).tolist() == [[1, 2, 0]]


def test_a_point_is_never_a_negative_distance_from_itself():
    points = np.random.default_rng(3).normal(size=(200, 5))
    assert squared_distances(points, points).min() >= 0


def test_distances_of_the_six_point_exercise():
    """ISLP exercise 2.4.7: the query is the origin."""
    points = np.array([[0, 3, 0], [2, 0, 0], [0, 1, 3], [0, 1, 2], [-1, 0, 1], [1, 1, 1]], dtype=float)
    assert squared_distances(np.zeros((1, 3)), points).tolist() == [[9, 4, 10, 5, 2, 3]]
