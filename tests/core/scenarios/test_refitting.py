import numpy as np
import pytest
from sklearn.neighbors import KNeighborsRegressor
from statlearn.core.scenarios.curves import TEST_INPUTS, even_inputs, moderate, spline_models
from statlearn.core.scenarios.knn_refits import knn_errors
from statlearn.core.scenarios.learning_curve import TrainingSetup, learning_curves
from statlearn.core.scenarios.linear_refits import linear_errors
from statlearn.core.scenarios.spline_refits import refit


def test_spline_terms_match_a_plain_loop_over_the_same_draws():
    n, reps, x = 30, 50, even_inputs(30)
    refits = refit(np.random.default_rng(1), moderate, n, 0.5, reps)
    noise = 0.5 * np.random.default_rng(1).standard_normal((reps, n + len(TEST_INPUTS)))
    lines = np.array([np.polyval(np.polyfit(x, moderate(x) + row[:n], 1), TEST_INPUTS) for row in noise])
    f = moderate(TEST_INPUTS)
    assert refits.bias2[1] == pytest.approx(np.mean((lines.mean(axis=0) - f) ** 2))
    assert refits.variance[1] == pytest.approx(lines.var(axis=0).mean())
    assert refits.test_mse[:, 1] == pytest.approx(np.mean((f + noise[:, n:] - lines) ** 2, axis=1))


@pytest.mark.parametrize("k", [1, 2, 7, 30])
def test_knn_terms_match_scikit_learn_on_the_same_draws(k):
    n, reps = 30, 40
    x = np.sort(np.random.default_rng(0).random(n))
    f = moderate(x)
    errors = knn_errors(np.random.default_rng(1), x, f, [k], 1.0, reps)
    noise = np.random.default_rng(1).standard_normal((reps, 2 * n))
    seen, fresh = f + noise[:, :n], f + noise[:, n:]
    model = KNeighborsRegressor(k).fit(x[:, None], seen.T)
    fits = model.predict(x[:, None]).T
    assert errors.bias2[0] == pytest.approx(np.mean((fits.mean(axis=0) - f) ** 2))
    assert errors.variance[0] == pytest.approx(fits.var(axis=0).mean())
    assert errors.train_mse[0] == pytest.approx(np.mean((fits - seen) ** 2))
    assert errors.test_mse[0] == pytest.approx(np.mean((fits - fresh) ** 2))


def test_picking_one_noise_predictor_costs_the_largest_of_its_rivals_chi_squares():
    n, reps = 20, 4000
    gap = linear_errors(np.random.default_rng(0), n, 1.0, 0.0, reps).picked_gap
    largest = np.random.default_rng(1).chisquare(1, (20_000, n - 1)).max(axis=1).mean()
    assert gap[1] == pytest.approx(2 * (1 + largest) / n, rel=0.05)


def test_learning_scores_match_gradient_descent_run_step_by_step():
    setup, n, steps = TrainingSetup(df=6, sigma=0, rate=0.03, drift=1), 50, 20
    models, y = spline_models(n), moderate(even_inputs(n))
    basis, coefficients = models.train[:, :6], np.zeros(6)
    for _ in range(steps):
        coefficients += setup.rate * basis.T @ (y - basis @ coefficients)
    fit = models.predict(coefficients, 6)
    scored, progress = learning_curves(np.random.default_rng(0), setup, [n], 3), setup.progress(steps)
    assert scored.train.mse(progress) == pytest.approx([np.mean((y - basis @ coefficients) ** 2)])
    assert scored.held_out.mse(progress) == pytest.approx([np.mean((moderate(TEST_INPUTS) - fit) ** 2)])
    assert scored.validation.mse(progress) == pytest.approx([np.mean((moderate(TEST_INPUTS) - TEST_INPUTS - fit) ** 2)])


def test_variance_stays_near_df_over_n_even_when_df_reaches_n():
    for n in range(10, 60):
        models = spline_models(n)
        assert np.cumsum((models.test**2).mean(axis=0)) == pytest.approx(models.sizes / n, rel=0.15)
