"""What every page that shows a step or a card shares: typing, choosing, sketching and the lab's controls."""

from string import ascii_letters
from typing import TYPE_CHECKING

from statlearn.errors import UserError
from statlearn.i18n import _
from statlearn.render.lines import Line, flowed, width_of
from statlearn.study.tasks.base import Answering, Phase, Task, Unfolding
from statlearn.study.tasks.choosing import Choosing
from statlearn.study.tasks.sketching import Sketching
from statlearn.ui.field import Field
from statlearn.ui.keymap import Action, action, pair
from statlearn.ui.page import Page
from statlearn.ui.shell import Shell
from statlearn.views.layout import BLANK, span
from statlearn.views.task import CONFIDENCE, answer_prompt

if TYPE_CHECKING:
    from statlearn.study.bench import Bench

# Left out are the letters that start sqrt, exp, log, pi and comb.
STARTS_NO_NUMBER = "? []/" + "".join(sorted(set(ascii_letters) - set("selpc")))
CONFIDENCE_ACTIONS = ("guessing", "fairly_sure", "sure")


class TaskPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._fields: dict[Task, Field] = {}

    @property
    def task(self) -> Task:
        raise NotImplementedError

    @property
    def bench(self) -> "Bench | None":
        return self.task.bench

    @property
    def field(self) -> Field | None:
        task = self.task
        if task.phase is not Phase.ASKING or not isinstance(task, Answering) or isinstance(task, Choosing | Sketching):
            return None
        passes = STARTS_NO_NUMBER if task.numeric else "? "
        return self._fields.setdefault(task, Field(passes=passes))

    @property
    def dock_follows_body(self) -> bool:
        return not self.task.done

    def answered(self) -> None:
        """The task has just been judged."""
        self.rewind()

    def dock(self, width: int) -> list[Line]:
        typed = self._fields.get(self.task)
        if self.task.phase is Phase.HOW_SURE:
            keys = [self.shell.keymap.first_key(name) for name in CONFIDENCE_ACTIONS]
            levels = [
                [span(key, "accent bold"), span(f" {_(name)}")]
                for key, name in zip(keys, CONFIDENCE.values(), strict=True)
            ]
            question = flowed([[span(_("How sure are you?"), "bold")], *levels], width)
            return [
                [span(answer_prompt(self.task) + " ", "faint"), *typed.line(width, False)] if typed else BLANK,
                *question,
            ]
        if field := self.field:
            prompt = [span(answer_prompt(self.task) + " ", "bold")]
            return [[*prompt, *field.line(width - width_of(prompt))], BLANK]
        return []

    def task_actions(self) -> list[Action]:
        task = self.task
        if isinstance(task, Answering) and task.phase is Phase.HOW_SURE:
            how_sure = Action(CONFIDENCE_ACTIONS, _("how sure"), lambda index: self._commit(task, index + 1), True)
            return [how_sure, action("back", _("change my answer"), task.reconsider)]
        if isinstance(task, Answering) and not task.done:
            return self._answer_actions(task)
        if isinstance(task, Unfolding):
            return _unfold_actions(task)
        if bench := task.playable:
            return bench_actions(bench)
        if isinstance(task, Choosing):
            return [pair("up", "down", _("why each option"), task.move)]
        return []

    def _answer_actions(self, task: Answering) -> list[Action]:
        def submit() -> None:
            if isinstance(task, Choosing):
                task.choose()
            elif isinstance(task, Sketching):
                task.advance()
            elif (field := self.field) and field.text.strip():
                task.enter(field.text)
            else:
                raise UserError(_("Type an answer first."))
            if task.done:
                self.answered()

        if isinstance(task, Choosing):
            return [pair("up", "down", _("pick"), task.move), action("accept", _("answer"), submit)]
        if isinstance(task, Sketching):
            return [
                pair("down", "up", _("height"), task.lift),
                pair("left", "right", _("point"), task.move),
                action("accept", _("check") if task.complete else _("next point"), submit),
            ]
        return [action("accept", _("answer"), submit)]

    def _commit(self, task: Answering, sure: int) -> None:
        task.commit(sure)
        self.answered()


def bench_actions(bench: "Bench") -> list[Action]:
    actions = [pair("left", "right", _("change"), bench.change)]
    if len(bench.controls) > 1:
        actions.insert(0, pair("up", "down", _("parameter"), bench.pick))
    if bench.explored or bench.view != bench.run.view:
        actions.append(action("restore", _("reset"), bench.restore))
    actions.append(action("resample", _("resample"), bench.resample))
    if bench.trial and len(bench.trial.result.views) > 1:
        actions.append(action("view", _("view"), bench.next_view))
    return actions


def _unfold_actions(task: Unfolding) -> list[Action]:
    folded = task.opened < len(task.lines)
    whole = action(
        "unfold", _("all lines") if folded else _("fold"), lambda: task.unfold(len(task.lines) * (1 if folded else -1))
    )
    return [action("reveal", _("next line"), task.unfold), whole] if folded else [whole]
