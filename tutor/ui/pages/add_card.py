"""Adding cards."""

from ...i18n import N_, _
from ...render.lines import Line
from ...render.prose import prose
from ...render.wrap import paragraph
from ...store.editing.cards import add_card
from ...views.actions import Action, action, pair
from ...views.layout import PROSE_WIDTH, Body, cell, pointer, spaced, span
from ..field import Field
from ..page import Page, lowered, titled
from ..shell import Shell

LABELS = (N_("Deck"), N_("Tags"), N_("Front"), N_("Back"))
DECK, TAGS, FRONT, BACK = range(4)
PREVIEW_CHARACTERS = 3000


class AddCardPage(Page):
    def __init__(self, shell: Shell, deck: str = "") -> None:
        super().__init__(shell)
        self._fields = [Field(_shown_name(shell, deck) or "my-cards"), Field(), Field(), Field()]
        self._index = FRONT
        self._added = 0
        self._warned = ""

    @property
    def field(self) -> Field:
        return self._fields[self._index]

    def header(self) -> tuple[Line, Line]:
        return titled(_("Add a card")), [span(_("{count} added").format(count=self._added), "faint")] * bool(
            self._added
        )

    def body(self, width: int, height: int) -> Body:
        rows = [
            [
                pointer(field is self.field),
                *cell([span(_(label), "bold")], 8),
                *field.line(width - 10, field is self.field),
            ]
            for label, field in zip(LABELS, self._fields, strict=True)
        ]
        width = min(width, PROSE_WIDTH)
        hint = paragraph(_("**Bold**, $maths$ and {{c1::cloze gaps}} all work."), width, "faint")
        preview = [
            prose(self._fields[side].text[:PREVIEW_CHARACTERS], width, keep_breaks=True)
            for side in (FRONT, BACK)
            if self._fields[side].text
        ]
        return lowered(Body(spaced(rows, hint, *preview)[: height - 1]))

    def actions(self) -> list[Action]:
        if self._index == BACK:
            accept = action("accept", _("save"), self._save)
        else:
            accept = action("accept", _("next"), self._move)
        return [
            accept,
            pair("up", "down", _("field"), self._move),
            action("switch", _("next field"), self._move, on_key_line=False),
            action("back", _("back"), self._leave),
        ]

    def _move(self, direction: int = 1) -> None:
        self._index = (self._index + direction) % len(self._fields)

    def _save(self) -> None:
        deck, tags, front, back = (field.text.strip() for field in self._fields)
        deck = add_card(self.shell.workspace, deck, front, back, tags.replace(",", " ").split())
        self._fields[FRONT:] = [Field(), Field()]
        self._index = FRONT
        self._added = self._added + 1
        self.shell.notify(_("Added to {deck}.").format(deck=self.shell.workspace.titles[deck]))

    def _leave(self) -> None:
        unsaved = self._fields[FRONT].text + self._fields[BACK].text
        if unsaved and unsaved != self._warned:
            self._warned = unsaved
            self.shell.notify(_("This card is not saved. Press the key again to drop it."), "bad")
        else:
            self.shell.pop()


def _shown_name(shell: Shell, deck: str) -> str:
    """Its title, unless that would lead to another deck."""
    title = shell.workspace.titles.get(deck, deck)
    return title if shell.workspace.deck_named(title) == deck else deck
