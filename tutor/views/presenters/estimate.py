"""A predicted number, against the one that the run gave."""

from ...i18n import _, sentences
from ...numerals import numeral
from ...tasks.estimate import EstimateTask
from .number import NumberPresenter


class EstimatePresenter(NumberPresenter[EstimateTask]):
    def verdict(self) -> list[str]:
        return [self.lead(), self.explanation()]

    def number_style(self) -> str:
        return "%" if self.task.share else ""

    def comparison(self, given: str, answer: str) -> str:
        message = _("**You predicted {given}**{sure}. **The run gave {answer}.**")
        said = message.format(given=given, answer=answer, sure=self.how_sure())
        if given == answer:
            return said
        margin = numeral(float(f"{self.task.margin:.2g}"), self.number_style())
        return sentences(said, _("Anything within {margin} of it is right.").format(margin=margin))
