import numpy as np
import pytest
from sklearn.neighbors import NearestCentroid
from statlearn.core.methods.nearest_mean import NearestMean


@pytest.mark.parametrize("p", [1, 4])
def test_predictions_match_scikit_learn(p):
    rng = np.random.default_rng(0)
    x, y, new = rng.normal(size=(40, p)), rng.choice(["ill", "well"], 40), rng.normal(size=(50, p))
    assert NearestMean().fit(x, y).predict(new).tolist() == NearestCentroid().fit(x, y).predict(new).tolist()


@pytest.mark.parametrize("labels", [[0, 0, 0], [0, 1, 2]])
def test_it_takes_exactly_two_classes(labels):
    with pytest.raises(ValueError, match="== 2"):
        NearestMean().fit(np.eye(3), np.array(labels))
