"""A card's front, and then its back."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...render.charset import HIGHLIGHT, ascii_only
from ...render.lines import Line
from ...render.wrap import paragraph
from ...tasks.flashcard import FlashcardTask
from ..layout import Body, spaced
from .base import Presenter, TaskArea

if TYPE_CHECKING:
    from ...labs.figure import Panel


class FlashcardPresenter(Presenter[FlashcardTask]):
    def prompt(self, area: TaskArea) -> list[Line]:
        lines = super().prompt(area)
        if self.task.aside and not ascii_only():
            return lines + paragraph(self.task.aside, area.text_width, "faint")
        return lines

    def feedback(self, area: TaskArea) -> list[Line]:
        return area.prose(self.task.with_numbers(self.task.back))

    def panels(self) -> "Sequence[Panel]":
        from ..lab_session import lettered

        task = self.task
        shown = super().panels()
        if task.lab_session and task.lab_session.lab_run and task.lab_session.lab_run.differences:
            return lettered(shown, task.swapped, task.done)
        return shown

    def text_body(self, area: TaskArea) -> Body:
        if not self.task.replaces_front:
            return self.prompt_over_feedback(area)
        lines = self.feedback(area) if self.task.done else self.prompt(area)
        return Body(lines, _around_gaps(lines))

    def caption(self, area: TaskArea) -> Body:
        lines = self.prompt(area)
        if self.task.done:
            lines = spaced(lines, self.feedback(area))
        return Body(lines, range(len(lines)))

    def plain_figure(self, area: TaskArea) -> list[Line]:
        if not self.task.done:
            return super().plain_figure(area)
        # The plots were printed with the front. Only their titles are new.
        return [line for panel in self.panels() for line in paragraph(panel.title, area.width)]


def _around_gaps(lines: list[Line]) -> range:
    """The lines from a cloze's first gap to its last, and one more each side."""
    roles = set(HIGHLIGHT.split())
    rows = [row for row, line in enumerate(lines) if any(roles <= set(piece.style.split()) for piece in line)]
    if not rows:
        return range(0)
    return range(max(0, rows[0] - 1), min(len(lines), rows[-1] + 2))
