"""The confusion matrix of a thresholded score, the rates read from it, and the area under the ROC curve."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats


def _share(part: Floats, whole: Floats) -> Floats:
    """part / whole, and 0 where the whole is empty."""
    return np.asarray(part / np.where(whole > 0, whole, 1))


@dataclass(frozen=True)
class Confusion:
    """True and false positives and negatives, as counts or probabilities, at one threshold or many."""

    tp: Floats
    fn: Floats
    fp: Floats
    tn: Floats

    @property
    def recall(self) -> Floats:
        """TP / (TP + FN), the true positive rate."""
        return _share(self.tp, self.tp + self.fn)

    @property
    def false_positive_rate(self) -> Floats:
        """FP / (FP + TN)."""
        return _share(self.fp, self.fp + self.tn)

    @property
    def precision(self) -> Floats:
        """TP / (TP + FP), taken as 0 when nothing is flagged."""
        return _share(self.tp, self.tp + self.fp)

    @property
    def f1(self) -> Floats:
        """2 TP / (2 TP + FP + FN), the harmonic mean of precision and recall."""
        return _share(2 * self.tp, 2 * self.tp + self.fp + self.fn)

    @property
    def accuracy(self) -> Floats:
        """(TP + TN) / all."""
        return 1 - self.mean_cost(1)

    def mean_cost(self, cost: float) -> Floats:
        """(FP + cost × FN) / all. With cost 1 it is the error rate."""
        return _share(self.fp + cost * self.fn, self.tp + self.fn + self.fp + self.tn)


def expected_confusion(false_positive_rate: Floats, recall: Floats, prior: Floats | float) -> Confusion:
    """The probability of each cell in a population with P(Y = 1) = prior."""
    fp = (1 - prior) * false_positive_rate
    tp = prior * recall
    return Confusion(tp=tp, fn=prior - tp, fp=fp, tn=1 - prior - fp)


@dataclass(frozen=True)
class ScoresByClass:
    """Each class's scores in ascending order, so that any threshold is a binary search."""

    negatives: Floats
    positives: Floats

    @classmethod
    def of(cls, scores: Floats, labels: Bools) -> "ScoresByClass":
        return cls(np.sort(scores[~labels]), np.sort(scores[labels]))

    def confusion(self, threshold: Floats | float) -> Confusion:
        """The counts on flagging every score above the threshold."""
        tn = np.asarray(np.searchsorted(self.negatives, threshold, side="right"), dtype=float)
        fn = np.asarray(np.searchsorted(self.positives, threshold, side="right"), dtype=float)
        return Confusion(tp=self.positives.size - fn, fn=fn, fp=self.negatives.size - tn, tn=tn)

    def auc(self) -> float:
        """The share of (positive, negative) pairs that are ranked rightly, a tie counting half. Needs both classes."""
        below = np.searchsorted(self.negatives, self.positives, side="left")
        not_above = np.searchsorted(self.negatives, self.positives, side="right")
        return float(np.mean(below + not_above) / 2 / self.negatives.size)
