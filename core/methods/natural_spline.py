"""Natural cubic splines on one input. The path runs over 1 (a constant), 2 (a line), … `df` degrees of freedom.

Knots sit on inputs and halve them by rank, so they follow the data however it is spread. No knot moves when another
is added, so each model holds the one before it.
"""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..arrays import Floats
from .base import AliasedColumn, only_column
from .least_squares import Basis, LeastSquares


@dataclass(frozen=True)
class NaturalSpline(LeastSquares):
    df: int

    has_fixed_span: ClassVar[bool] = False  # other rows give other knots

    def basis(self, x: Floats) -> Basis:
        distinct = np.unique(only_column(x)).astype(float)
        count = max(self.df, 2)
        if len(distinct) < count:
            raise AliasedColumn(len(distinct))
        knots = nested_knots(distinct, count)

        def columns(new: Floats) -> Floats:
            return natural_basis(only_column(new), knots)[:, : self.df]

        return columns


def nested_knots(ordered: Floats, count: int) -> Floats:
    """Both ends of the distinct, ascending inputs; then, again and again, the middle one of the longest run."""
    chosen = [0, len(ordered) - 1]
    while len(chosen) < count:
        ranks = np.sort(chosen)
        longest = int(np.argmax(np.diff(ranks)))
        chosen.append(int(ranks[longest] + ranks[longest + 1]) // 2)
    return ordered[chosen]


def natural_basis(x: Floats, knots: Floats) -> Floats:
    """1, x − ξ₁, and dⱼ(x) − d₁(x) for each inner knot, where dⱼ(x) = ((x − ξⱼ)₊³ − (x − ξ₂)₊³)/(ξ₂ − ξⱼ).

    The first two knots, ξ₁ and ξ₂, are the ends. The first df columns span the natural splines on the first df knots.
    """
    past = np.maximum(x[:, None] - knots, 0)
    cubes = past * past * past
    d = (np.delete(cubes, 1, axis=1) - cubes[:, [1]]) / (knots[1] - np.delete(knots, 1))
    return np.column_stack([np.ones_like(x), x - knots[0], d[:, 1:] - d[:, [0]]])
