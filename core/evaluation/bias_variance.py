"""The error of repeated predictions of one number, and its two parts."""

from dataclasses import dataclass

from ..arrays import Floats


@dataclass(frozen=True)
class PointError:
    """mse = bias2 + variance."""

    mean: Floats
    bias2: Floats
    variance: Floats
    mse: Floats


def point_error(predictions: Floats, truth: float) -> PointError:
    """Repetitions run along the last axis. The MSE is measured, not summed from the other two."""
    mean = predictions.mean(axis=-1)
    return PointError(
        mean=mean,
        bias2=(mean - truth) ** 2,
        variance=predictions.var(axis=-1),
        mse=((predictions - truth) ** 2).mean(axis=-1),
    )
