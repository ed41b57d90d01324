"""Screening for a rare condition: total probability and Bayes' rule, and head counts to check them."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints


@dataclass(frozen=True)
class ScreeningTest:
    """A test, by P(positive | ill) and P(positive | healthy). Repeats are independent given a person's health."""

    sensitivity: float
    false_alarm: float

    def positive_rate(self, prevalence: float) -> float:
        """P(positive) = P(positive | ill) P(ill) + P(positive | healthy) P(healthy)."""
        return self.sensitivity * prevalence + self.false_alarm * (1 - prevalence)

    def posterior(self, prevalence: Floats | float, tests: int) -> Floats:
        """P(ill | `tests` positives in a row), by Bayes' rule."""
        ill = np.asarray(prevalence) * self.sensitivity**tests
        healthy = (1 - np.asarray(prevalence)) * self.false_alarm**tests
        return np.asarray(ill / (ill + healthy))

    def head_counts(self, rng: np.random.Generator, prevalence: Floats, people: int, tests: int) -> tuple[Ints, Ints]:
        """Draw a population for each prevalence, and keep retesting those who test positive.

        Returns the ill and the healthy still positive, each indexed [tests so far, population].
        """
        ill = [rng.binomial(people, prevalence)]
        healthy = [people - ill[0]]
        for _ in range(tests):
            ill.append(rng.binomial(ill[-1], self.sensitivity))
            healthy.append(rng.binomial(healthy[-1], self.false_alarm))
        return np.array(ill), np.array(healthy)
