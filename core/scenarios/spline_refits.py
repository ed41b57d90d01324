"""Splines refitted to many training sets: the inputs stay put, and the noise is redrawn."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, batches
from ..methods.nested import NestedModels
from .curves import TEST_INPUTS, Truth, even_inputs, spline_models


@dataclass(frozen=True)
class Refits:
    """Training sets run down the rows. Along the last axis, index df − 1 is the spline with df degrees of freedom."""

    models: NestedModels
    first_responses: Floats
    coefficients: Floats
    train_mse: Floats
    test_mse: Floats  # measured on fresh responses at the test inputs
    bias2: Floats  # (average fit − f)², averaged over the test inputs
    variance: Floats  # (fit − average fit)², averaged over the training sets and the test inputs


def refit(rng: np.random.Generator, truth: Truth, n: int, sigma: float, reps: int) -> Refits:
    """Fit every spline to `reps` training sets y = f(x) + ε, with independent normal ε of standard deviation σ."""
    models = spline_models(n)
    f_train = truth(even_inputs(n))
    f_test = truth(TEST_INPUTS)
    coefficients, train_mse, test_mse = np.empty((3, reps, len(models.sizes)))
    for rows in batches(reps, n + len(f_test)):
        noise = sigma * rng.standard_normal((rows.stop - rows.start, n + len(f_test)))
        responses = f_train + noise[:, :n]
        if rows.start == 0:
            first_responses = responses[0].copy()
        coefficients[rows] = responses @ models.train
        train_mse[rows] = models.train_mse(coefficients[rows], responses)
        test_mse[rows] = models.test_mse(coefficients[rows], f_test + noise[:, n:])
    average = coefficients.mean(axis=0)
    variance = models.test_mse(coefficients - average, np.zeros_like(f_test)).mean(axis=0)
    variance[variance < 1e-20] = 0  # identical fits differ from their average by rounding alone
    bias2 = models.test_mse(average, f_test)
    return Refits(models, first_responses, coefficients, train_mse, test_mse, bias2, variance)


def exact_bias2(truth: Truth, n: int) -> Floats:
    """Least squares is linear in y, so the expected fit is the fit to the noiseless responses."""
    models = spline_models(n)
    return models.test_mse(truth(even_inputs(n)) @ models.train, truth(TEST_INPUTS))


def exact_variance(n: int, sigma: float) -> Floats:
    """σ² Σⱼ bⱼ(x)², averaged over the test inputs. At the training inputs it would be exactly σ² df/n."""
    per_column: Floats = (spline_models(n).test ** 2).mean(axis=0)
    return sigma**2 * np.cumsum(per_column)


def best_in_class(truth: Truth, n: int, sigma: float) -> Floats:
    """R(f*): the least expected test MSE of any one spline of each size, which is σ² plus its distance² from f."""
    test = spline_models(n).test
    f_test = truth(TEST_INPUTS)
    ideal = NestedModels.of(test, test)
    return sigma**2 + ideal.train_mse(f_test @ ideal.train, f_test)


def large_test_mse(rng: np.random.Generator, refits: Refits, truth: Truth, sigma: float, copies: int) -> Floats:
    """The test MSE of the first training set's fits, on `copies` fresh responses at each test input."""
    responses = truth(TEST_INPUTS) + sigma * rng.standard_normal((copies, len(TEST_INPUTS)))
    errors: Floats = refits.models.test_mse(refits.coefficients[0], responses).mean(axis=0)
    return errors
