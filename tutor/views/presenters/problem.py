"""A problem, and then its solution, with the likely mistake."""

from ...i18n import _
from ...numerals import numeral
from ...tasks.problem import ProblemTask
from .number import NumberPresenter


class ProblemPresenter(NumberPresenter[ProblemTask]):
    def answer_prompt(self) -> str:
        tolerance = self.task.tolerance
        if not tolerance:
            return super().answer_prompt()
        written = tolerance if isinstance(tolerance, str) else numeral(tolerance)
        return _("Your answer (within {tolerance}):").format(tolerance=written)

    def verdict(self) -> list[str]:
        return [self.lead(), self.task.diagnosis, self.explanation()]

    def number_style(self) -> str:
        return "%" if self.task.share == "percent" else ""

    def comparison(self, given: str, answer: str) -> str:
        if self.task.right:
            return _("**Right: {answer}.**").format(answer=answer)
        return _("**You gave {given}; the answer is {answer}.**").format(given=given, answer=answer)
