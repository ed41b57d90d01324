"""Of two classes, the one whose mean is nearer, in the columns where the two means differ most.

The path runs over `candidates`: how many of the first columns there are to choose from. x may be a stack of data sets
that share their labels, x[set, row, column].
"""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Outcomes


@dataclass(frozen=True)
class NearestMeanFit:
    method: "NearestMean"
    classes: Outcomes
    gap: Floats  # [..., column]: the second class's mean less the first's
    middle: Floats

    def predict(self, x: Floats) -> Outcomes:
        return self._predict_from(x.shape[-1], x)

    def predict_path(self, x: Floats) -> Outcomes:
        if not self.method.candidates:
            return self.predict(x)[..., None]
        return np.stack([self._predict_from(count, x) for count in self.method.candidates], axis=-1)

    def _predict_from(self, candidates: int, x: Floats) -> Outcomes:
        is_second = self._nearer_second(candidates, x)
        if self.classes.dtype == bool:
            return is_second
        return np.asarray(np.where(is_second, self.classes[1], self.classes[0]))

    def _nearer_second(self, candidates: int, x: Floats) -> Bools:
        """(x − middle) · gap > 0."""
        gap = self.gap[..., :candidates]
        middle = self.middle[..., :candidates]
        if candidates == 1:  # a comparison is several times faster than a product of such small matrices
            return np.equal(x[..., 0] > middle, gap > 0)
        weights = gap * _strongest(gap, self.method.keep or candidates)
        threshold = np.sum(weights * middle, axis=-1, keepdims=True)
        scores = x[..., :candidates] @ weights[..., None]
        return np.asarray(scores[..., 0] > threshold)


@dataclass(frozen=True)
class NearestMean:
    keep: int | None = None  # how many columns to use; all of them if None
    candidates: tuple[int, ...] = ()

    def fit(self, x: Floats, y: Outcomes) -> NearestMeanFit:
        stack = self.fit_subsets(x, y, np.ones((1, len(y)), dtype=bool))
        return NearestMeanFit(self, stack.classes, stack.gap[..., 0, :], stack.middle[..., 0, :])

    def fit_subsets(self, x: Floats, y: Outcomes, subsets: Bools) -> NearestMeanFit:
        classes = np.unique(y)
        if len(classes) != 2:
            raise ValueError("len(unique(y)) == 2")
        first = _means(x, subsets & (y == classes[0]))
        second = _means(x, subsets & (y == classes[1]))
        return NearestMeanFit(self, classes, second - first, (first + second) / 2)


def _means(x: Floats, subsets: Bools) -> Floats:
    """[..., subset, column]."""
    sizes = subsets.sum(axis=1, keepdims=True)
    if not sizes.all():
        raise ValueError("len(unique(y[subset])) == 2")
    weights = (subsets / sizes).astype(np.result_type(x, 1.0))
    if x.ndim == 3 and x.shape[-1] == 1:  # one large product, in place of a small one for each data set
        return np.asarray((weights @ x[..., 0].T).T[..., None])
    return np.asarray(weights @ x)


def _strongest(gap: Floats, keep: int) -> Bools:
    strength = np.abs(gap)
    dropped = max(0, gap.shape[-1] - keep)
    weakest_kept = np.partition(strength, dropped, axis=-1)[..., dropped, None]
    return np.asarray(strength >= weakest_kept)
