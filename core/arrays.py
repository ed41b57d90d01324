"""Array types, and batching for long simulations."""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Outcomes = NDArray[Any]  # numbers, or class labels of any type

BATCH_NUMBERS = 250_000

# Told the share done before each batch. It may raise, which abandons the simulation.
on_progress: ContextVar[Callable[[float], None] | None] = ContextVar("on_progress", default=None)


def batches(total: int, numbers_each: int) -> Iterator[slice]:
    """Split `total` repetitions into slices whose working arrays hold about `BATCH_NUMBERS` numbers."""
    size = max(1, BATCH_NUMBERS // max(1, numbers_each))
    report = on_progress.get()
    for start in range(0, total, size):
        if report:
            report(start / total)
        yield slice(start, min(start + size, total))
