"""Two classes with one normal input: X | Y = 0 ~ N(-gap/2, σ²) and X | Y = 1 ~ N(gap/2, σ²)."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats
from ..log_odds import logistic, logit
from ..normal import normal_cdf, normal_pdf


@dataclass(frozen=True)
class TwoNormals:
    """gap ≥ 0, sigma > 0, and `prior` = P(Y = 1) strictly between 0 and 1. Arrays broadcast, for sweeps."""

    gap: Floats | float
    sigma: float
    prior: Floats | float

    def weighted_densities(self, x: Floats) -> tuple[Floats, Floats]:
        """P(Y = k) × the density of x in class k, for k = 0 and 1."""
        zero = normal_pdf((x + self.gap / 2) / self.sigma) / self.sigma
        one = normal_pdf((x - self.gap / 2) / self.sigma) / self.sigma
        return (1 - self.prior) * zero, self.prior * one

    def eta(self, x: Floats) -> Floats:
        """η(x) = P(Y = 1 | X = x). By Bayes' rule its log odds are logit(prior) + gap · x / σ²."""
        return logistic(logit(self.prior) + self.gap * x / self.sigma**2)

    def cut(self, threshold: Floats | float) -> Floats:
        """The x above which η(x) > threshold. With no gap η is flat, and the cut is infinite."""
        needed = logit(threshold) - logit(self.prior)
        with np.errstate(divide="ignore", over="ignore", invalid="ignore"):
            cut = self.sigma**2 * needed / self.gap
        return np.where(np.isnan(cut), np.inf, cut)

    def rates(self, cut: Floats | float) -> tuple[Floats, Floats]:
        """P(X > cut | Y = 0) and P(X > cut | Y = 1): the false and the true positive rate."""
        return normal_cdf((-self.gap / 2 - cut) / self.sigma), normal_cdf((self.gap / 2 - cut) / self.sigma)

    def risk(self, threshold: Floats | float, cost: float = 1) -> Floats:
        """P(false alarm) + cost × P(miss), on saying 1 where η > threshold. With cost 1 it is the error rate."""
        false_positive, true_positive = self.rates(self.cut(threshold))
        return (1 - self.prior) * false_positive + cost * self.prior * (1 - true_positive)

    def bayes_error(self) -> Floats:
        """1 - E[max(η, 1 - η)], which is Φ(-gap / 2σ) for equal priors."""
        return self.risk(0.5)

    def auc(self) -> Floats:
        """P(X₁ > X₀) for independent cases of each class: Φ(gap / (σ√2))."""
        return normal_cdf(self.gap / (self.sigma * 2**0.5))

    def inputs(self, rng: np.random.Generator, labels: Bools) -> Floats:
        """An X for each label."""
        return np.asarray((labels - 0.5) * self.gap + self.sigma * rng.standard_normal(labels.size))
