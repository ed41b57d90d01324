"""Independent answers to the problems on tests, cross-validation and comparisons."""

from itertools import product

import numpy as np
from scipy import stats
from sklearn.model_selection import KFold


def critical_count(m, eps0, alpha, **_):
    return next(c for c in range(int(m)) if stats.binomtest(c + 1, int(m), eps0, alternative="greater").pvalue < alpha)


def left_out_error(r, h, **_):
    """A line through the origin on two rows, built so that the first has this leverage and residual."""
    x = np.sqrt([h, 1 - h])
    y = 3 * x + r * np.array([1, -x[0] / x[1]])
    return (y[0] - x[0] * y[1] / x[1]) ** 2


def sweep(n, **_):
    return np.mean([min(sum(tosses), n - sum(tosses)) <= 1 for tosses in product((0, 1), repeat=int(n))])


def t_statistic(count, lead, s, **_):
    return stats.ttest_1samp(lead + s * stats.zscore(np.arange(count), ddof=1), 0).statistic


def variance_floor(count, v, rho, **_):
    covariance = np.full((int(count), int(count)), rho * v)
    np.fill_diagonal(covariance, v)
    return covariance.mean()


ORACLES = {
    "binomial-test/compute": critical_count,
    "binomial-test/critical-count": critical_count,
    "binomial-test/exact-count": lambda k, m, eps, **_: stats.binom.pmf(k, m, eps),
    "binomial-test/rate-spread": lambda m, eps, **_: stats.binom.std(m, eps) / m,
    "binomial-test/small-power": lambda m, eps, **_: stats.binom.pmf([m - 1, m], m, eps).sum(),
    "cross-validation/left-out-error": left_out_error,
    "cross-validation/distinct-rows": lambda n, **_: stats.binom.sf(0, n, 1 / n),
    "cross-validation/training-rows": lambda n, k, **_: len(next(KFold(int(k)).split(np.arange(n)))[0]),
    "comparing-learners/mcnemar-statistic": lambda b, c, **_: stats.chisquare([b - 0.5, c + 0.5]).statistic,
    "comparing-learners/sweep": sweep,
    "comparing-learners/t-statistic": t_statistic,
    "comparing-learners/variance-floor": variance_floor,
}
