"""A question. Once it is answered, the cursor can be moved over the options, to read why each is right or wrong."""

from ...i18n import _, sentences
from ...tasks.question import QuestionTask
from .choice import ChoicePresenter


class QuestionPresenter(ChoicePresenter[QuestionTask]):
    def verdict(self) -> list[str]:
        task = self.task
        pointed = task.options[task.cursor]
        right_answer = _("**The right answer:** {why}").format(why=task.answer.explain)
        if pointed is task.chosen:
            return [sentences(self._lead(), pointed.explain), "" if task.right else right_answer]
        if pointed is task.answer:
            return [self._lead(), right_answer]
        return [self._lead(), _("**Why not this one:** {why}").format(why=pointed.explain)]

    def _lead(self) -> str:
        if self.task.chosen is None:
            return _("No answer.")
        if self.task.right:
            return _("**Right.**")
        return _("**You missed this{sure}.**").format(sure=self.how_sure())
