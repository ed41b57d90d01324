"""Why a formula cannot be shown."""

from ...errors import UserError


class MathsError(UserError):
    """LaTeX that cannot be laid out correctly. The message gives the remedy."""


class TooWide(MathsError):
    """A sound formula with a part that is wider than the space and cannot be broken."""
