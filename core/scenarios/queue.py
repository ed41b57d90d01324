"""The wait in a queue, through the ten hours that it is open."""

import numpy as np

from ..arrays import Floats


def queue_wait(hours: Floats) -> Floats:
    """A true function on [0, 10] with a peak near 3, a straight stretch from 6 on, and a slope at each end."""
    rush: Floats = 4 * np.exp(-((hours - 3) ** 2))
    return 3 + 0.4 * hours + rush
