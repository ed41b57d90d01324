"""A lab to play with."""

from collections.abc import Sequence

from ..course.expressions import PLACEHOLDER, ExpressionError, filled
from .base import SEEDS, Task


class LabTask(Task):
    kind = "lab"

    @property
    def live_text(self) -> str:
        """The text with the numbers of the run on screen."""
        lab_run = self.lab_session.lab_run if self.lab_session else None
        try:
            return filled(self.text, lab_run.names if lab_run else {})
        except ExpressionError:  # no run yet, or a setting at which a ratio has no value
            return PLACEHOLDER.sub("?", self.text)

    def seeds_to_check(self) -> Sequence[int]:
        return SEEDS[:1]  # nothing is judged, so nothing depends on the seed

    def texts_before_the_run(self) -> list[str]:
        return []
