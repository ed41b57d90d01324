import numpy as np
import pytest
from sklearn.neighbors import KNeighborsRegressor
from statlearn.core.methods.knn_regression import KnnRegression


@pytest.mark.parametrize("p", [1, 3])
def test_one_fit_gives_scikit_learns_estimate_for_every_k(p):
    rng = np.random.default_rng(1)
    x, y, new = rng.normal(size=(40, p)), rng.normal(size=40), rng.normal(size=(9, p))
    path = KnnRegression(40).fit(x, y).predict_path(new)
    for k in (1, 2, 17, 40):
        assert path[:, k - 1] == pytest.approx(KNeighborsRegressor(k).fit(x, y).predict(new))
