"""Choosing one deck to review or to cram."""

from collections import Counter

from ...i18n import _
from ...render.lines import Line
from ...store.queries.queue import Queue
from ...views.actions import Action, action
from ...views.layout import BLANK, PROSE_WIDTH, Body, ends, span
from ..page import ListPage, titled
from ..shell import Shell
from .organising import Organiser
from .review import ReviewPage


class DecksPage(ListPage[str]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._organiser = Organiser(shell, self.resume)
        self.resume()

    def resume(self) -> None:
        workspace = self.shell.workspace
        self._due = Counter(card.deck for card in Queue(workspace).cards())
        lessons = [outline.name for outline in workspace.outlines()]
        self.show([*(name for name in workspace.titles if name not in lessons), *lessons])

    def header(self) -> tuple[Line, Line]:
        return titled(_("Decks")), self.counter()

    def body(self, width: int, height: int) -> Body:
        return Body([BLANK, *self.window(min(width, PROSE_WIDTH), height - 1)])

    def row_lines(self, row: str, width: int) -> list[Line]:
        due = _("{count} due").format(count=self._due[row]) if self._due[row] else ""
        title = span(self.shell.workspace.titles[row], "accent bold" if row == self.current else "")
        return [ends([title], [span(due, "accent")], width)]

    def open(self, row: str, cram: bool = False) -> None:
        self.shell.push(ReviewPage(self.shell, self.shell.workspace.decks_under(row), cram))

    def actions(self) -> list[Action]:
        actions = [
            *self.list_actions(_("review")),
            action("cram", _("cram"), lambda: self.open(self.current, cram=True)),
        ]
        if not self.shell.workspace.has_lesson(self.current):
            actions += self._organiser.deck_actions(self.current)
        return [*actions, *self._organiser.undo_actions()]
