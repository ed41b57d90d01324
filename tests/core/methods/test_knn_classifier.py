import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier
from statlearn.core.methods.knn_classifier import KnnClassifier


def test_the_six_point_exercise_is_green_for_one_neighbour_and_red_for_three():
    """ISLP exercise 2.4.7."""
    points = np.array([[0, 3, 0], [2, 0, 0], [0, 1, 3], [0, 1, 2], [-1, 0, 1], [1, 1, 1]], dtype=float)
    colours = np.array(["red", "red", "red", "green", "green", "red"])
    fit = KnnClassifier(3).fit(points, colours)
    assert fit.predict_path(np.zeros((1, 3))).tolist() == [["green", "green", "red"]]
    assert fit.predict_share(np.zeros((1, 3)), "red") == pytest.approx([2 / 3])


@pytest.mark.parametrize("k", [1, 7, 20, 59])
@pytest.mark.parametrize("classes", [[False, True], ["a", "b", "c"]])
def test_the_winner_has_the_most_votes_by_scikit_learns_count(classes, k):
    rng = np.random.default_rng(0)
    x, y, new = rng.normal(size=(60, 2)), rng.choice(classes, 60), rng.normal(size=(200, 2))
    shares = KNeighborsClassifier(k).fit(x, y).predict_proba(new)
    winners = KnnClassifier(60).fit(x, y).predict_path(new)[:, k - 1]
    assert shares[np.arange(200), np.searchsorted(classes, winners)] == pytest.approx(shares.max(axis=1))


@pytest.mark.parametrize("labels", [[True, False], [3, 5]])
def test_a_tied_vote_goes_to_the_nearest_neighbour(labels):
    fit = KnnClassifier(2).fit(np.array([[0.0], [1.0]]), np.array(labels))
    assert fit.predict(np.array([[0.1], [0.9]])).tolist() == labels


def test_a_class_that_is_not_in_the_tie_does_not_win_it():
    fit = KnnClassifier(5).fit(np.arange(5.0)[:, None], np.array(list("acbbc")))
    assert fit.predict_path(np.array([[-1.0]])).tolist() == [list("aaabc")]


@pytest.mark.parametrize("k", [1, 8, 40])
def test_shares_match_scikit_learn_for_each_set_in_a_stack(k):
    rng = np.random.default_rng(0)
    x, y, new = rng.normal(size=(3, 40, 5)), rng.random((3, 40)) < 0.4, rng.normal(size=(3, 12, 5))
    expected = [KNeighborsClassifier(k).fit(x[i], y[i]).predict_proba(new[i])[:, 1] for i in range(3)]
    assert np.allclose(KnnClassifier(k).fit(x, y).predict_share(new), expected)
