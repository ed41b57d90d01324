"""Typing a deck's name, with the decks that match it to choose from."""

from collections.abc import Callable, Sequence

from ...i18n import _
from ...render.lines import Line, width_of
from ...views.actions import Action
from ...views.layout import BLANK, Body, span
from ..field import Field
from ..page import ListPage, titled
from ..shell import Shell


class DeckNamePage(ListPage[str]):
    """It stays open if `chosen` fails, so that the name can be mended."""

    def __init__(
        self, shell: Shell, title: str, chosen: Callable[[str], object], offered: Sequence[str] = (), typed: str = ""
    ) -> None:
        super().__init__(shell)
        self._title = title
        self._chosen = chosen
        self._offered = offered
        self._name = Field(typed, changed=self._narrow)
        self._narrow()

    @property
    def field(self) -> Field:
        return self._name

    def _narrow(self) -> None:
        typed = self._name.text.strip()
        matches = [title for title in self._offered if typed.casefold() in title.casefold()]
        matches.sort(key=lambda title: title.casefold() != typed.casefold())
        is_new = typed and typed.casefold() not in map(str.casefold, matches)
        self.cursor = 0
        self.show([*matches, typed] if is_new else matches)

    def header(self) -> tuple[Line, Line]:
        return titled(self._title), []

    def body(self, width: int, height: int) -> Body:
        prompt = [span(_("Deck: "), "bold")]
        typed = [*prompt, *self._name.line(width - width_of(prompt))]
        lines = [BLANK, typed, BLANK]
        if self._offered:
            lines += self.window(width, height - 3)
        return Body(lines)

    def row_lines(self, row: str, width: int) -> list[Line]:
        new = [] if row in self._offered else [span("  " + _("(a new deck)"), "faint")]
        return [[span(row[:width], "accent bold" if row is self.current else ""), *new]]

    def open(self, row: str) -> None:
        self._chosen(row)
        self.shell.pop()

    def actions(self) -> list[Action]:
        return self.list_actions(_("choose") if self._offered else _("rename"))
