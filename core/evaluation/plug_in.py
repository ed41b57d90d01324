"""How wrong estimated probabilities are, against how much the labels read from them lose."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats


@dataclass(frozen=True)
class PlugInLosses:
    """Of the plug-in rule Ĉ = I(η̂ > ½), against the Bayes rule C* = I(η > ½)."""

    probability_error: float  # E|η̂ - η|
    confidence: float  # E|η̂ - ½|
    wrong_side: float  # P(Ĉ ≠ C*)
    error_rate: float  # R(Ĉ)
    bayes_error: float  # R(C*)
    weighted_mistakes: float  # E[|2η - 1| · I(Ĉ ≠ C*)], which the theory says is the excess risk

    @property
    def excess_risk(self) -> float:
        """R(Ĉ) - R(C*)."""
        return self.error_rate - self.bayes_error

    @property
    def bound(self) -> float:
        """2 E|η̂ - η|."""
        return 2 * self.probability_error


def wrong_side(eta: Floats, eta_hat: Floats) -> Bools:
    """I(Ĉ ≠ C*)."""
    return np.not_equal(eta_hat > 0.5, eta > 0.5)


def plug_in_losses(eta: Floats, eta_hat: Floats) -> PlugInLosses:
    """Averages over test inputs, given η and η̂ at each."""
    wrong = wrong_side(eta, eta_hat)
    return PlugInLosses(
        probability_error=float(np.abs(eta_hat - eta).mean()),
        confidence=float(np.abs(eta_hat - 0.5).mean()),
        wrong_side=float(wrong.mean()),
        error_rate=float(np.where(eta_hat > 0.5, 1 - eta, eta).mean()),
        bayes_error=float(np.minimum(eta, 1 - eta).mean()),
        weighted_mistakes=float((np.abs(2 * eta - 1) * wrong).mean()),
    )
