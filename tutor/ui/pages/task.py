"""What every page that shows a step or a card shares: typing, saying how sure, and the lab's controls."""

from string import ascii_letters
from typing import TYPE_CHECKING

from ...errors import UserError
from ...i18n import _
from ...render.lines import Line, Span, flowed, width_of
from ...tasks.base import JudgedTask, Phase, Task
from ...views.actions import Action, action, pair
from ...views.layout import BLANK, span
from ...views.presenters import presenter_for
from ...views.presenters.base import CONFIDENCE
from ..field import Field
from ..page import Page
from ..shell import Shell

if TYPE_CHECKING:
    from ...tasks.lab_session import LabSession

# Left out are the letters that start sqrt, exp, log, pi and comb.
STARTS_NO_NUMBER = "? []/" + "".join(sorted(set(ascii_letters) - set("selpc")))
# The keys that still go to the page while nothing has been typed.
PASSED_ON = {"number": STARTS_NO_NUMBER, "words": "? "}
CONFIDENCE_ACTIONS = ("guessing", "fairly_sure", "sure")


class TaskPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._fields: dict[Task, Field] = {}

    @property
    def task(self) -> Task:
        raise NotImplementedError

    @property
    def lab_session(self) -> "LabSession | None":
        return self.task.lab_session

    @property
    def field(self) -> Field | None:
        typed_answer = presenter_for(self.task).typed_answer
        if typed_answer is None or self.task.phase is not Phase.ASKING:
            return None
        return self._fields.setdefault(self.task, Field(passes=PASSED_ON[typed_answer]))

    @property
    def dock_follows_body(self) -> bool:
        return not self.task.done

    def answered(self) -> None:
        """The task has just been judged."""
        self.rewind()

    def dock(self, width: int) -> list[Line]:
        if self.task.phase is Phase.HOW_SURE:
            return [self._typed_so_far(width), *self._how_sure_lines(width)]
        if field := self.field:
            prompt = [self._answer_prompt("bold")]
            return [[*prompt, *field.line(width - width_of(prompt))], BLANK]
        return []

    def _answer_prompt(self, style: str) -> Span:
        return span(presenter_for(self.task).answer_prompt() + " ", style)

    def _typed_so_far(self, width: int) -> Line:
        if field := self._fields.get(self.task):
            return [self._answer_prompt("faint"), *field.line(width, focused=False)]
        return BLANK

    def _how_sure_lines(self, width: int) -> list[Line]:
        items = [[span(_("How sure are you?"), "bold")]]
        for name, label in zip(CONFIDENCE_ACTIONS, CONFIDENCE.values(), strict=True):
            items.append([span(self.shell.keymap.first_key(name), "accent bold"), span(f" {_(label)}")])
        return flowed(items, width)

    def task_actions(self) -> list[Action]:
        task = self.task
        if lab_session := task.playable:
            return lab_session_actions(lab_session)
        if task.done or not isinstance(task, JudgedTask):
            return presenter_for(task).actions()
        if task.phase is Phase.HOW_SURE:
            how_sure = Action(CONFIDENCE_ACTIONS, _("how sure"), lambda index: task.commit(index + 1), True)
            actions = [how_sure, action("back", _("change my answer"), task.reconsider)]
        elif field := self.field:
            actions = [action("accept", _("answer"), lambda: _enter(task, field.text))]
        else:
            actions = presenter_for(task).actions()
        return [self._noticing_the_verdict(task, each) for each in actions]

    def _noticing_the_verdict(self, task: Task, original: Action) -> Action:
        def run(position: int) -> None:
            original.run(position)
            if task.done:
                self.answered()

        return original._replace(run=run)


def _enter(task: JudgedTask, typed: str) -> None:
    if not typed.strip():
        raise UserError(_("Type an answer first."))
    task.enter(typed)


def lab_session_actions(lab_session: "LabSession") -> list[Action]:
    actions = []
    if lab_session.controls:
        actions.append(pair("left", "right", _("change"), lab_session.change))
    if len(lab_session.controls) > 1:
        actions.insert(0, pair("up", "down", _("parameter"), lab_session.pick))
    if lab_session.explored or lab_session.view != lab_session.run.view:
        actions.append(action("restore", _("reset"), lab_session.restore))
    actions.append(action("resample", _("resample"), lab_session.resample))
    if lab_session.lab_run and len(lab_session.lab_run.result.views) > 1:
        actions.append(action("view", _("view"), lab_session.next_view))
    return actions
