"""What the presenters of judged answers share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from ...i18n import N_, _
from ...render.lines import Line, Span
from ...tasks.base import JudgedTask
from ..layout import BLANK, Body, indented, mark
from .base import Presenter, TaskArea

if TYPE_CHECKING:
    from ...labs.figure import Panel

HOW_SURE = {1: N_(", and were guessing"), 2: N_(", and were fairly sure"), 3: N_(", and were sure")}

JudgedType = TypeVar("JudgedType", bound=JudgedTask)


class JudgedPresenter(Presenter[JudgedType]):
    def verdict(self) -> list[str]:
        """Markdown paragraphs: whether the answer was right, and then why."""
        raise NotImplementedError

    def explanation(self) -> str:
        return self.task.with_numbers(self.task.explain)

    def how_sure(self) -> str:
        """A clause for the end of the verdict."""
        return _(HOW_SURE.get(self.task.sure or 0, ""))

    def feedback(self, area: TaskArea) -> list[Line]:
        verdict, *reasons = self.verdict()
        lines = indented(area.prose(verdict, 2), [mark(bool(self.task.right))])
        for reason in filter(None, reasons):
            if not self.task.lab_session:  # a figure needs the room
                lines.append(BLANK)
            lines += indented(area.prose(reason, 2), [Span("  ")])
        return lines

    def panels(self) -> "Sequence[Panel]":
        task = self.task
        if task.done:
            return super().panels()
        if task.preview and task.lab_session and task.lab_session.lab_run:
            return task.lab_session.lab_run.result.view(task.preview).panels
        return []

    def text_body(self, area: TaskArea) -> Body:
        return self.prompt_over_feedback(area)
