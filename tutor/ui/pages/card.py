"""One card in full, with its history."""

from ...course.cards import teaching_step
from ...errors import UserError
from ...i18n import _
from ...render.lines import Line
from ...render.prose import prose
from ...render.wrap import paragraph
from ...scheduling.queue import CardRef
from ...views.actions import Action, action
from ...views.cards import history_row, still_sides
from ...views.layout import PROSE_WIDTH, Body, spaced, span
from ..page import Page, lowered, titled
from ..shell import Shell
from .lesson import LessonPage


class CardPage(Page):
    def __init__(self, shell: Shell, card: CardRef) -> None:
        super().__init__(shell)
        self._card = card
        self.resume()

    def resume(self) -> None:
        if (note := self.shell.workspace.note(*self._card)) is None:
            raise UserError(_("That card has been deleted."))
        self._note = note
        self._events = self.shell.workspace.store.events(*self._card)

    def header(self) -> tuple[Line, Line]:
        return titled(self._card.deck, self._card.id), []

    def body(self, width: int, height: int) -> Body:
        width = min(width, PROSE_WIDTH)
        front, back = (prose(side, width, keep_breaks=True) for side in still_sides(self._note, self._card.id))
        tags = []
        if self._note.tags:
            tags = paragraph(_("Tags: {tags}").format(tags=", ".join(self._note.tags)), width, "faint")
        history = [history_row(event) for event in reversed(self._events)] or [[span(_("Not reviewed yet."), "faint")]]
        rule = [[span("─" * 24, "faint")]]
        heading = [span(_("History"), "bold")]
        return lowered(Body(spaced(front, rule, back, tags, [heading, *history])))

    def actions(self) -> list[Action]:
        shell = self.shell
        deck = self._card.deck
        step = teaching_step(self._note)
        if step and shell.workspace.has_lesson(deck):
            return [action("open_step", _("lesson"), lambda: shell.push(LessonPage(shell, deck, step)))]
        return []
