"""The binomial law of a test set's error count X, and the one-sided test of ε ≤ ε₀ built on it.

X ~ Binomial(m, ε) when the m cases are independent draws, and the classifier was fixed before they were seen.
"""

from bisect import bisect_left

import numpy as np

from .arrays import Floats, Ints, batches

# 0.7² is 0.49 exactly but 0.48999… in floats, so a tail this close to α is a tie, and a tie is not below α.
TIE = 1e-11
DRAWN_ONE_BY_ONE = 200


def pmfs(k: Floats | Ints | float, m: float, eps: float) -> Floats:
    """P(X = k) = C(m, k) ε^k (1 - ε)^(m - k) for each k; zero unless k is a whole number from 0 to m."""
    from scipy.special import gammaln, xlog1py, xlogy

    possible = np.clip(np.floor(k), 0, m)
    log_ways = gammaln(m + 1) - gammaln(possible + 1) - gammaln(m - possible + 1)
    return np.where(possible == k, np.exp(log_ways + xlogy(possible, eps) + xlog1py(m - possible, -eps)), 0.0)


def tails(c: Floats | Ints | float, m: Floats | Ints | float, eps: Floats | float) -> Floats:
    """P(X > c) = I_ε(c + 1, m - c), the regularised incomplete beta function. The arguments broadcast."""
    from scipy.special import betainc

    whole = np.floor(c)
    return np.where(whole < 0, 1.0, np.where(whole >= m, 0.0, betainc(whole + 1, m - whole, eps)))


def pmf(k: float, m: float, eps: float) -> float:
    """P(X = k)."""
    _require_law(m, eps)
    return float(pmfs(k, m, eps))


def tail(c: float, m: float, eps: float) -> float:
    """P(X > c), strictly above."""
    _require_law(m, eps)
    return float(tails(c, m, eps))


def max_errors(m: float, eps0: float, alpha: float) -> int:
    """The smallest c ≥ 0 with P(X > c) < α at ε = ε₀. The test rejects above c; c = m means that it never can."""
    _require_law(m, eps0)
    if not 0 < alpha <= 1:
        raise ValueError("0 < alpha <= 1")
    return bisect_left(range(int(m)), True, key=lambda c: tail(c, m, eps0) < alpha * (1 - TIE))


def p_value(errors: int, m: int, eps0: float) -> float:
    """P(X ≥ errors) at ε = ε₀: the count that was seen is part of its own tail."""
    return tail(errors - 1, m, eps0)


def count_errors(m: int, eps: float, reps: int, rng: np.random.Generator) -> Ints:
    """The error counts of `reps` test sets. Each of the m cases draws a uniform number, and is missed if it is below ε.

    A large set is halved, exactly, until few cases are left to draw. The middle one of 2h + 1 uniform numbers is
    Beta(h + 1, h + 1), and it settles the h cases on the side away from ε; the other h are uniform on their side.
    """
    counts = np.zeros(reps, dtype=np.int64)
    limits = np.full(reps, float(eps))
    while m > DRAWN_ONE_BY_ONE:
        if m % 2 == 0:
            counts += rng.random(reps) < limits
        m = (m - 1) // 2
        middle = rng.beta(m + 1, m + 1, reps)
        below = middle < limits
        counts += (m + 1) * below
        limits = np.where(below, (limits - middle) / (1 - middle), limits / middle)
    for batch in batches(reps, m):
        cases = rng.random((batch.stop - batch.start, m), dtype=np.float32)
        counts[batch] += np.count_nonzero(cases < limits[batch, None], axis=1)
    return counts


def _require_law(m: float, eps: float) -> None:
    if not (m >= 0 and m % 1 == 0 and 0 <= eps <= 1):
        raise ValueError("m = 0, 1, 2, ... and 0 <= eps <= 1")
