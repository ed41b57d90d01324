import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

from statlearn.core.knn_classifier import Coast, class_shares, majority, summed_errors


def test_the_six_point_exercise_is_green_for_one_neighbour_and_red_for_three():
    """ISLP exercise 2.4.7."""
    points = np.array([[0, 3, 0], [2, 0, 0], [0, 1, 3], [0, 1, 2], [-1, 0, 1], [1, 1, 1]], dtype=float)
    colours = np.array(["red", "red", "red", "green", "green", "red"])
    one, _, three = majority(class_shares(np.zeros((1, 3)), points, colours == "red", 3))[0]
    assert (one, three) == (False, True)


@pytest.mark.parametrize("k", [1, 7, 59])
def test_mistakes_match_scikit_learn(k):
    rng = np.random.default_rng(0)
    (x, y), (new, truth) = Coast(0.2).sample(rng, 60), Coast(0.2).sample(rng, 200)
    mistakes = np.sum(KNeighborsClassifier(k).fit(x, y).predict(new) != truth)
    assert summed_errors(new, truth.astype(float), x, y)[k - 1] == mistakes


def test_a_tied_vote_goes_to_the_nearest_neighbour():
    x, y = np.array([[0.0], [1.0]]), np.array([True, False])
    assert majority(class_shares(np.array([[0.1], [0.9]]), x, y, 2))[:, 1].tolist() == [True, False]


def test_the_bayes_rule_errs_on_the_overlap():
    x, y = Coast(0.15).sample(np.random.default_rng(1), 50_000)
    assert np.mean((x[:, 1] > Coast.boundary(x[:, 0])) != y) == pytest.approx(0.15, abs=0.005)
