"""A lab to play with."""

from collections.abc import Sequence

from statlearn.course.expressions import PLACEHOLDER, ExpressionError, filled
from statlearn.study.tasks.base import SEEDS, Task


class LabTask(Task):
    kind = "lab"

    @property
    def live_text(self) -> str:
        """The text with the numbers of the run on screen."""
        trial = self.bench.trial if self.bench else None
        try:
            return filled(self.text, trial.names if trial else {})
        except ExpressionError:  # no run yet, or a setting at which a ratio has no value
            return PLACEHOLDER.sub("?", self.text)

    def seeds_to_check(self) -> Sequence[int]:
        return SEEDS[:1]  # nothing is judged, so nothing depends on the seed

    def texts_before_the_run(self) -> list[str]:
        return []
