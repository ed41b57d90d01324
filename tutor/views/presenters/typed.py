"""The words that were typed, over the card's back."""

from ...i18n import _
from ...tasks.typed import TypedTask
from ..layout import escaped
from .judged import JudgedPresenter


class TypedPresenter(JudgedPresenter[TypedTask]):
    typed_answer = "words"

    def verdict(self) -> list[str]:
        if self.task.response is None:
            return [_("No answer."), self.explanation()]
        return [_("You typed: {answer}").format(answer=escaped(self.task.response)), self.explanation()]
