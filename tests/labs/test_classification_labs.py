from itertools import product

import numpy as np
import pytest
from scipy import special, stats
from sklearn.neighbors import KNeighborsClassifier
from statlearn.labs.ch02_statistical_learning import bayes_error, knn
from statlearn.labs.ch04_classification import plug_in, roc
from statlearn.labs.figure import Series


def numbers(module, **changes):
    return module.LAB.run(changes, seed=0).numbers


def test_bayes_error_reference_value():
    result = numbers(bayes_error, gap=2, sigma=1, prior=0.5)
    assert result["bayes_error"] == pytest.approx(0.1587, abs=5e-5)
    assert result["simulated_error"] == pytest.approx(0.1587, abs=0.008)


def test_another_threshold_errs_more_and_the_simulation_agrees():
    result = numbers(bayes_error, prior=0.2, sigma=1.5, threshold=0.1)
    assert result["simulated_error"] == pytest.approx(result["error"], abs=0.01)
    assert result["error"] > result["bayes_error"] + 0.1


def test_the_shaded_area_is_the_error_rate():
    result = bayes_error.LAB.run({"threshold": 0.8, "prior": 0.3}, seed=0)
    band = result.view("densities").panels[0].layers[0]
    assert np.trapezoid(band.y, band.x) == pytest.approx(result.numbers["error"], abs=0.003)


def test_one_neighbour_memorises_and_nears_cover_and_harts_limit():
    result = numbers(knn, k=1, n=1000, overlap=0.2)
    assert result["train_error"] == 0
    assert result["test_error"] == pytest.approx(2 * 0.2 * 0.8, abs=0.025)


def test_the_regions_are_scikit_learns_on_the_points_shown():
    regions, _, zeros, ones = knn.LAB.run({"k": 5, "scale": 3}, seed=0).view("regions").panels[0].layers
    x = np.column_stack([3 * np.r_[zeros.x, ones.x], np.r_[zeros.y, ones.y]])
    model = KNeighborsClassifier(5).fit(x, np.arange(len(x)) >= len(zeros.x))
    rows, columns = regions.classes.shape
    cells = [(3 * (column + 0.5) / columns, (row + 0.5) / rows) for row in range(rows) for column in range(columns)]
    assert np.array_equal(regions.classes.ravel(), model.predict(cells))


def test_k_above_n_lets_every_point_vote_and_says_so():
    result = knn.LAB.run({"k": 500, "n": 50}, seed=0)
    assert result.numbers == numbers(knn, k=50, n=50)
    assert "50" in result.note


def test_plug_in_losses_match_a_separate_experiment_with_scikit_learn():
    rng, gaps, errors = np.random.default_rng(0), [], []
    for _ in range(40):
        x, new = rng.uniform(-1, 1, (2, 200, 10))
        model = KNeighborsClassifier(35).fit(x, rng.random(200) < special.expit(5 * x[:, 0]))
        eta, eta_hat = special.expit(5 * new[:, 0]), model.predict_proba(new)[:, 1]
        gaps.append(np.abs(eta_hat - eta))
        errors.append((eta_hat > 0.5) != (rng.random(200) < eta))
    result = numbers(plug_in, p=10, k=35, n=200)
    assert result["bound"] == pytest.approx(2 * np.mean(gaps), rel=0.03)
    assert result["bayes_error"] + result["excess_risk"] == pytest.approx(np.mean(errors), abs=0.012)


@pytest.mark.parametrize("prior", [0.02, 0.5])
def test_roc_rates_match_the_normal_distribution(prior):
    result = numbers(roc, gap=2, threshold=0.5, prior=prior, n=100_000)
    recall, false_alarms = stats.norm.sf(0.5, 1), stats.norm.sf(0.5, -1)
    precision = prior * recall / (prior * recall + (1 - prior) * false_alarms)
    auc = stats.norm.sf(0, 2, np.sqrt(2))
    assert (result["precision_formula"], result["auc_formula"]) == pytest.approx((precision, auc))
    simulated = [result[name] for name in ("recall", "false_positive_rate", "precision", "auc")]
    assert simulated == pytest.approx([recall, false_alarms, precision, auc], rel=0.04)


@pytest.mark.parametrize("n", [10, 200])
def test_a_small_samples_roc_curve_is_a_staircase_whose_area_is_the_auc(n):
    result = roc.LAB.run({"n": n, "gap": 0.5}, seed=0)
    curve = result.view("roc").panels[0].layers[2]
    assert not (np.diff(curve.x) * np.diff(curve.y)).any()
    assert -np.trapezoid(curve.y, curve.x) == pytest.approx(result.numbers["auc"])


def test_flagging_nothing_is_explained():
    assert "undefined" in roc.LAB.run({"threshold": 6, "n": 10}, seed=0).note


@pytest.mark.parametrize(("module", "held"), [(bayes_error, {}), (roc, {}), (knn, {"n": 10}), (plug_in, {"n": 10})])
def test_corners_are_finite(module, held):
    bounds = {each.name: (each.stops[0], each.stops[-1]) for each in module.LAB.parameters}
    for corner in product(*bounds.values()):
        result = module.LAB.run(dict(zip(bounds, corner, strict=True)) | held, seed=0)
        assert np.isfinite(list(result.numbers.values())).all()
        layers = [layer for view in result.views for panel in view.panels for layer in panel.layers]
        assert all(np.isfinite([layer.x, layer.y]).all() for layer in layers if isinstance(layer, Series))
