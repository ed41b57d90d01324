"""The markers strung along a line, which tell it from the others without colour."""

import numpy as np
from statlearn.core.arrays import Floats

from ...labs.figure import Pen
from .dots import UP
from .pens import BEADS
from .plotter import Trace

SPACING = 22  # dots
REACH = 5  # dots that a bead may slide, to where its line crosses the middle of a row


def bead_traces(path: Floats, pen: Pen) -> list[Trace]:
    """Beads on some of the vertices, each at its line's height in the cell, or a level line would seem to bob."""
    if pen not in BEADS or not path.size:
        return []
    beads = BEADS[pen]
    steps = np.nan_to_num(np.abs(np.diff(path, axis=1)).max(axis=0))
    known = ~np.isnan(path[0])
    distances = np.append(0, steps.cumsum())[known]
    dots = path[:, known]
    heights = dots[1] % UP
    central = (heights > 0) & (heights < UP - 1)

    length = distances[-1] + 1
    spacing = min(SPACING, length)
    chosen = np.zeros(len(distances), dtype=bool)
    for wanted in np.arange(beads.phase * spacing, length, spacing):
        chosen[np.argmin(np.abs(distances - wanted) - REACH * central)] = True
    return [
        Trace(dots[:, chosen & (heights == 0)], beads.low),
        Trace(dots[:, chosen & (heights == UP - 1)], beads.high),
        Trace(dots[:, chosen & central], beads.middle),
    ]
