"""A predicted outcome, against the one that the run had."""

from ...course.model import Outcome
from ...i18n import _, sentences
from ...tasks.prediction import PredictionTask
from .choice import ChoicePresenter


class PredictionPresenter(ChoicePresenter[PredictionTask]):
    def verdict(self) -> list[str]:
        task = self.task
        explanation = self.explanation()
        outcome = _("**The run says** “{answer}”.").format(answer=_quotable(task.answer))
        if task.chosen is None:
            return [sentences(outcome, task.with_numbers(task.answer.explain)), explanation]
        reason = task.with_numbers(task.chosen.explain)
        words = {"said": _quotable(task.chosen), "sure": self.how_sure()}
        if task.right:
            lead = _("**Right.** You predicted “{said}”{sure}.").format(**words)
            return [sentences(lead, reason), explanation]
        lead = _("**You predicted** “{said}”{sure}.").format(**words)
        return [sentences(lead, reason), sentences(outcome, explanation)]


def _quotable(outcome: Outcome) -> str:
    return outcome.text.strip().rstrip(".。")
