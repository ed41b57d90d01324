"""A number given, against the right one: what estimates and problems share."""

from typing import TypeVar

from ...i18n import _
from ...numerals import numeral
from ...tasks.number import NumberTask
from .judged import JudgedPresenter

NumberType = TypeVar("NumberType", bound=NumberTask)


class NumberPresenter(JudgedPresenter[NumberType]):
    typed_answer = "number"

    def number_style(self) -> str:
        raise NotImplementedError

    def comparison(self, given: str, answer: str) -> str:
        raise NotImplementedError

    def lead(self) -> str:
        task = self.task
        answer = numeral(task.answer, self.number_style())
        if task.response is None:
            return _("**The answer is {answer}.**").format(answer=answer)
        given = numeral(task.response, self.number_style())
        if given == answer and not task.right:  # three figures would hide the difference
            return self.comparison(numeral(task.response, ".6g"), numeral(task.answer, ".6g"))
        return self.comparison(given, answer)
