"""LaTeX as styled lines: on one line within prose, or stacked in display."""

from statlearn.render.maths.errors import MathsError, TooWide
from statlearn.render.maths.fit import display, one_line

__all__ = ["MathsError", "TooWide", "display", "one_line"]
