"""Choosing one deck to review or to cram."""

from collections import Counter

from statlearn.i18n import _
from statlearn.render.lines import Line
from statlearn.study.queue import Queue
from statlearn.ui.page import ListPage, titled
from statlearn.ui.pages.organising import Organiser
from statlearn.ui.pages.review import ReviewPage
from statlearn.ui.shell import Shell
from statlearn.views.actions import Action, action
from statlearn.views.layout import BLANK, PROSE_WIDTH, Body, ends, span


class DecksPage(ListPage[str]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._organiser = Organiser(shell, self.resume)
        self.resume()

    def resume(self) -> None:
        learner = self.shell.learner
        self._due = Counter(card.deck for card in Queue(learner).cards())
        lessons = [outline.name for outline in learner.outlines()]
        self.show([*(name for name in learner.titles if name not in lessons), *lessons])

    def header(self) -> tuple[Line, Line]:
        return titled(_("Decks")), self.counter()

    def body(self, width: int, height: int) -> Body:
        return Body([BLANK, *self.window(min(width, PROSE_WIDTH), height - 1)])

    def row_lines(self, row: str, width: int) -> list[Line]:
        due = _("{count} due").format(count=self._due[row]) if self._due[row] else ""
        title = span(self.shell.learner.titles[row], "accent bold" if row == self.current else "")
        return [ends([title], [span(due, "accent")], width)]

    def open(self, row: str, cram: bool = False) -> None:
        self.shell.push(ReviewPage(self.shell, self.shell.learner.decks_under(row), cram))

    def actions(self) -> list[Action]:
        actions = [
            *self.list_actions(_("review")),
            action("cram", _("cram"), lambda: self.open(self.current, cram=True)),
        ]
        if not self.shell.learner.has_lesson(self.current):
            actions += self._organiser.deck_actions(self.current)
        return [*actions, *self._organiser.undo_actions()]
