import itertools

import numpy as np
import pytest
from statlearn.labs import load_lab
from statlearn.labs.model import Number


def numbers(lab, **settings):
    return load_lab(lab).run(settings, 0).numbers


@pytest.mark.parametrize("scenario", ["linear", "moderate", "wiggly"])
@pytest.mark.parametrize("df", [2, 8, 25])
def test_measured_test_error_is_the_sum_of_the_three_terms(scenario, df):
    run = numbers("bias-variance", scenario=scenario, df=df)
    assert run["test_mse"] == pytest.approx(run["bias2"] + run["variance"] + run["noise"], rel=0.02)
    assert run["variance"] == pytest.approx(df / 40, rel=0.08)
    assert run["variance"] == pytest.approx(run["exact_variance"], rel=0.08)
    assert run["bias2"] == pytest.approx(run["exact_bias2"], abs=0.005)


def test_a_wigglier_truth_wants_more_flexibility():
    linear, moderate, wiggly = (
        numbers("bias-variance", scenario=s)["best_df"] for s in ("linear", "moderate", "wiggly")
    )
    assert 2 == linear < moderate < wiggly < 25


@pytest.mark.parametrize("df", [2, 5, 15, 25])
def test_the_best_in_class_lies_between_training_and_test_error(df):
    run = numbers("flexibility", df=df)
    assert run["mean_train"] < run["best_risk"] < run["mean_test"]
    assert run["mean_test"] - run["mean_train"] == pytest.approx(2 * df / 40, abs=0.04)
    assert run["rising_share"] == 0


def test_more_df_than_rows_interpolates_and_says_so():
    result = load_lab("flexibility").run({"df": 25, "n": 12}, 0)
    assert result.numbers["train_mse"] == 0
    assert "12" in result.note


@pytest.mark.parametrize(("k", "n"), [(1, 100), (6, 100), (20, 1000)])
def test_knn_matches_its_closed_form(k, n):
    run = numbers("knn-regression", k=k, n=n, sigma=2)
    assert run["variance"] == pytest.approx(4 / k, rel=0.05)
    assert run["bias2"] == pytest.approx(run["exact_bias2"], abs=0.02)
    assert run["optimism"] == pytest.approx(2 * 4 * run["df"] / n, abs=0.15)
    assert run["df"] == n / k


@pytest.mark.parametrize(("d", "n", "sigma"), [(5, 40, 1), (10, 100, 2), (40, 100, 1), (20, 20, 0.5)])
def test_optimism_is_2_d_sigma2_over_n(d, n, sigma):
    assert numbers("optimism", d=d, n=n, sigma=sigma)["optimism"] == pytest.approx(2 * d * sigma**2 / n, rel=0.08)


def test_error_at_new_inputs_matches_the_formula_for_normal_predictors():
    n, d = 100, 40
    assert numbers("optimism", d=d)["new_inputs"] == pytest.approx((1 + 1 / n) * (n - 2) / (n - d - 1), rel=0.08)


@pytest.mark.parametrize("n", [40, 77, 400])
def test_the_overfitted_learning_curve_is_sigma2_times_one_plus_or_minus_df_over_n(n):
    run = numbers("learning-curve", n=n)
    assert (run["train_mse"], run["validation_mse"]) == pytest.approx((1 - 25 / n, 1 + 25 / n), abs=0.04)


@pytest.mark.parametrize(
    ("cured", "twin", "remedy"), [("overfit", "shift", {"n": 2000}), ("optimiser", "rigid", {"steps": 10_000})]
)
def test_two_figures_cannot_tell_twin_faults_apart_but_a_remedy_can(cured, twin, remedy):
    first, second = (numbers("learning-curve", cause=cause) for cause in (cured, twin))
    for figure in ("train_mse", "validation_mse"):
        assert first[figure] == pytest.approx(second[figure], abs=0.1)
    assert numbers("learning-curve", cause=cured, **remedy)["validation_mse"] < first["validation_mse"] - 0.5
    assert numbers("learning-curve", cause=twin, **remedy)["validation_mse"] > second["validation_mse"] - 0.1


@pytest.mark.parametrize("name", ["bias-variance", "flexibility", "knn-regression", "optimism", "learning-curve"])
def test_every_corner_is_finite_with_room_on_its_axes(name):
    lab = load_lab(name)
    ends = {p.name: (p.stops[0], p.stops[-1]) for p in lab.parameters if isinstance(p, Number)}
    if "reps" in ends:
        ends["reps"] = ends["reps"][:1]
    for corner in itertools.product(*reversed(ends.values())):
        result = lab.run(dict(zip(reversed(ends), corner, strict=True)), 0)
        assert np.isfinite(list(result.numbers.values())).all()
        assert all(p.x.low < p.x.high and p.y.low < p.y.high for view in result.views for p in view.panels)


@pytest.mark.parametrize(("df", "n"), [(2, 40), (5, 40), (10, 10)])
def test_the_bars_left_of_zero_hold_the_lucky_share(df, n):
    result = load_lab("flexibility").run({"df": df, "n": n}, 0)
    lower, higher, _zero = next(view for view in result.views if view.name == "luck").panels[0].layers
    assert sum(lower.y) == pytest.approx(result.numbers["lucky_share"], abs=0.01)
    assert sum(lower.y) + sum(higher.y) == pytest.approx(1, abs=0.01)


def test_without_noise_the_fits_have_no_variance():
    assert numbers("bias-variance", sigma=0, n=2000)["variance"] == 0
