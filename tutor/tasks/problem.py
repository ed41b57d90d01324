"""A problem to solve, with numbers drawn afresh each time."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Self

from ..course.expressions import filled, margin
from ..course.model import Template
from ..course.problems import draw
from ..i18n import _
from ..numerals import numeral
from .number import NumberTask

DRAWS_CHECKED = 200


class ProblemTask(NumberTask):
    kind = "problem"

    def __init__(self, text: str, solution: str, template: Template, random: Random) -> None:
        self.drawn = draw(template, random)
        self.share = template.share
        self.tolerance = template.tolerance  # told to the learner beforehand
        super().__init__(self.with_numbers(text), solution)

    @property
    def answer(self) -> float:
        return self.drawn.answer

    @property
    def margin(self) -> float:
        return self.drawn.margin

    @property
    def diagnosis(self) -> str:
        """The explanation of the common mistake that the response matches, if any."""
        if self.right or self.response is None:
            return ""
        nearest_first = sorted(self.drawn.mistakes, key=lambda known: abs(known[1] - self.response))
        for mistake, value in nearest_first:
            if abs(self.response - value) <= margin(self.drawn.tolerance, value):
                return self.with_numbers(mistake.explain)
        return ""

    def with_numbers(self, text: str) -> str:
        return filled(text, self.drawn.names, in_full=True)

    def seeds_to_check(self) -> Sequence[int]:
        return range(DRAWS_CHECKED)

    def texts(self) -> list[str]:
        diagnoses = [self.with_numbers(mistake.explain) for mistake, _value in self.drawn.mistakes]
        return super().texts() + diagnoses

    @classmethod
    def content_problems(cls, tasks: Sequence[Self]) -> Iterator[str]:
        reported = set()
        for task in tasks:
            if task.share and not 0 <= task.answer <= 1:
                yield _("The answer is not always between 0 and 1. Remove 'share'.")
            for mistake, value in task.drawn.mistakes:
                if abs(value - task.answer) <= task.margin and mistake.id not in reported:
                    reported.add(mistake.id)
                    numbers = ", ".join(f"{name} = {numeral(number)}" for name, number in task.drawn.names.items())
                    message = _(
                        "The mistake '{id}' would count as right when {numbers}. Add a 'require', or less tolerance."
                    )
                    yield message.format(id=mistake.id, numbers=numbers)
