"""LaTeX as styled lines: on one line within prose, or stacked in display."""

from .errors import MathsError, TooWide
from .fit import display, one_line

__all__ = ["MathsError", "TooWide", "display", "one_line"]
