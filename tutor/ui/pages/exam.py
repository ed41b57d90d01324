"""An exam: choosing its lessons, sitting it, and going over the results."""

from collections.abc import Sequence

from ...errors import UserError
from ...i18n import _
from ...render.lines import Line, Span
from ...render.prose import inline
from ...sessions.exam import Exam, Item
from ...store.queries.progress import LessonProgress, lesson_progress
from ...tasks.base import JudgedTask, Phase, Task
from ...views.actions import Action, action
from ...views.layout import BLANK, PROSE_WIDTH, Body, bar, cell, ends, mark, span
from ...views.presenters import presenter_for
from ...views.presenters.base import TaskArea
from ..page import ListPage, lowered, titled
from ..shell import Shell
from .lesson import LessonPage
from .task import TaskPage


class ExamSetupPage(ListPage[LessonProgress]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.resume()
        self._chosen = {row.outline.name for row in self.rows if row.read == 1}

    def resume(self) -> None:
        self.show(lesson_progress(self.shell.workspace))

    def header(self) -> tuple[Line, Line]:
        chosen = _("{count} chosen").format(count=len(self._chosen))
        return titled(_("Exam"), _("choose its lessons")), [span(chosen, "faint")]

    def row_lines(self, row: LessonProgress, width: int) -> list[Line]:
        box = span("[x] ", "accent bold") if row.outline.name in self._chosen else span("[ ] ", "faint")
        return [ends([box, span(row.outline.title)], bar(row.read, 8), min(width, PROSE_WIDTH))]

    def open(self, row: LessonProgress) -> None:
        if not self._chosen:
            raise UserError(_("Choose at least one lesson first."))
        self.shell.replace(ExamPage(self.shell, sorted(self._chosen)))

    def actions(self) -> list[Action]:
        return [
            action("reveal", _("choose"), self._toggle),
            action("all", _("all or none"), self._toggle_all),
            *self.list_actions(_("start")),
        ]

    def _toggle(self) -> None:
        self._chosen ^= {self.current.outline.name}

    def _toggle_all(self) -> None:
        every = {row.outline.name for row in self.rows}
        if self._chosen >= every:
            self._chosen -= every
        else:
            self._chosen |= every


class ExamPage(TaskPage):
    """It never shows a task that is done, which is how the feedback is held back."""

    closed_book = True

    def __init__(self, shell: Shell, lessons: Sequence[str]) -> None:
        super().__init__(shell)
        self.exam = Exam(shell.workspace, lessons)
        self._warned_at = 0

    @property
    def task(self) -> JudgedTask:
        return self.exam.items[-1].task

    def header(self) -> tuple[Line, Line]:
        lesson = self.shell.workspace.titles[self.exam.items[-1].card.deck]
        return titled(_("Exam"), lesson), [span(f"{len(self.exam.items)}/{self.exam.length}", "faint")]

    def body(self, width: int, height: int) -> Body:
        return lowered(presenter_for(self.task).body(TaskArea(width, height - 1)))

    def answered(self) -> None:
        self.rewind()
        self.exam.advance()
        if self.exam.over:
            self._finish()

    def actions(self) -> list[Action]:
        if self.task.phase is Phase.HOW_SURE:
            return self.task_actions()
        leave = [action(key, _("hand in"), self._leave, key == "back") for key in ("back", "quit")]
        return [*self.task_actions(), action("next_step", _("I don't know"), self._pass), *leave]

    def _pass(self) -> None:
        self.task.reveal()
        self.answered()

    def _leave(self) -> None:
        if self.exam.answered and self._warned_at != len(self.exam.items):
            self._warned_at = len(self.exam.items)
            self.shell.notify(_("The exam is not finished. Press the key again to hand it in."), "bad")
        else:
            self._finish()

    def _finish(self) -> None:
        self.exam.hand_in()
        if self.exam.items:
            self.shell.replace(ResultsPage(self.shell, self.exam))
        else:
            self.shell.pop()


class ResultsPage(ListPage[Item]):
    def __init__(self, shell: Shell, exam: Exam) -> None:
        super().__init__(shell)
        self._scores = exam.scores()
        self.show(sorted(exam.items, key=lambda item: bool(item.task.right)))

    def header(self) -> tuple[Line, Line]:
        right = sum(bool(item.task.right) for item in self.rows)
        return titled(_("Exam"), _("{right} of {total} right").format(right=right, total=len(self.rows))), []

    def lines_above(self, index: int, width: int) -> list[Line]:
        if index:
            return []
        titles = self.shell.workspace.titles
        scores = [
            [Span("  "), *cell([span(titles[name])], 38), *bar(right / asked, 8), span(f"  {right}/{asked}")]
            for name, (right, asked) in self._scores.items()
        ]
        if self.rows[0].task.right:  # misses come first
            return [*scores, BLANK]
        return [*scores, BLANK, [span("  " + _("What you missed is now in your review queue."), "faint")]]

    def row_lines(self, row: Item, width: int) -> list[Line]:
        return [[mark(bool(row.task.right)), *cell(inline(row.task.text), width - 2)]]

    def body(self, width: int, height: int) -> Body:
        lines, focus = super().body(width, height)
        return Body(lines, range(max(focus.start, focus.stop - height), focus.stop))

    def open(self, row: Item) -> None:
        self.shell.push(FeedbackPage(self.shell, row))

    def actions(self) -> list[Action]:
        return [*self.list_actions(_("explanation")), _reread(self.shell, self.current)]


class FeedbackPage(TaskPage):
    def __init__(self, shell: Shell, item: Item) -> None:
        super().__init__(shell)
        self._item = item

    @property
    def task(self) -> Task:
        return self._item.task

    def header(self) -> tuple[Line, Line]:
        return titled(_("Exam"), self.shell.workspace.titles[self._item.card.deck]), []

    def body(self, width: int, height: int) -> Body:
        return lowered(presenter_for(self.task).body(TaskArea(width, height - 1)))

    def actions(self) -> list[Action]:
        return [_reread(self.shell, self._item), *self.task_actions()]


def _reread(shell: Shell, item: Item) -> Action:
    return action("open_step", _("reread"), lambda: shell.push(LessonPage(shell, item.card.deck, item.step)))
