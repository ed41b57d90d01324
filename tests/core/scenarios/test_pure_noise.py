import numpy as np
import pytest
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.neighbors import NearestCentroid
from sklearn.pipeline import make_pipeline
from statlearn.core.evaluation.splits import fold_masks
from statlearn.core.scenarios.pure_noise import selection_errors


def test_both_orders_of_choosing_and_splitting_match_scikit_learn():
    x, rows = np.random.default_rng(0).random((3, 40, 200)), np.arange(40)
    y, folds = rows < 20, PredefinedSplit(rows % 5)
    choose = SelectKBest(lambda x, y: np.abs(x[y == 1].mean(axis=0) - x[y == 0].mean(axis=0)), k=6)

    def error(model, table):
        return np.mean(cross_val_predict(model, table, y, cv=folds) != y)

    errors = selection_errors(x, y, fold_masks(rows, 5), (6, 150), keep=6)
    tables = x[:, :, :150]
    leaky = np.mean([error(NearestCentroid(), choose.fit_transform(table, y)) for table in tables])
    honest = np.mean([error(make_pipeline(choose, NearestCentroid()), table) for table in tables])
    assert (errors.leaky[1], errors.honest[1]) == pytest.approx((leaky, honest))
    assert errors.leaky[0] == errors.honest[0]
