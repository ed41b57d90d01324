import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from statlearn.core.evaluation.error_rates import error_rates
from statlearn.core.methods.knn_classifier import KnnClassifier
from statlearn.core.methods.nearest_mean import NearestMean


@pytest.mark.parametrize(
    ("method", "step", "reference"),
    [(KnnClassifier(60), 6, KNeighborsClassifier(7)), (NearestMean(), 0, NearestCentroid())],
)
def test_error_rates_match_scikit_learn(method, step, reference):
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(60, 3)), rng.random(60) < 0.5
    new, eta = rng.normal(size=(5000, 3)), rng.random(5000)
    train, test = error_rates(method, [(x, y)], [(new, eta)])
    reference.fit(x, y)
    assert train[step] == pytest.approx(1 - reference.score(x, y))
    assert test[step] == pytest.approx(np.where(reference.predict(new), 1 - eta, eta).mean())
