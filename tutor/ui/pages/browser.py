"""The card browser."""

from collections.abc import Callable, Sequence
from functools import partial

from ...errors import UsageError
from ...i18n import _
from ...render.lines import Line, width_of
from ...render.prose import prose
from ...render.wrap import paragraph
from ...scheduling.events import Event
from ...scheduling.queue import CardRef
from ...sessions import grading
from ...store.log import Store
from ...store.queries.browse import Found, all_tags, find_cards, with_filter
from ...store.queries.word_index import word_index
from ...views.actions import Action, action
from ...views.cards import STATE_NAMES, card_row, still_sides
from ...views.layout import BLANK, PROSE_WIDTH, Body, span
from ..editor import edit
from ..field import Field
from ..page import ListPage, titled
from ..shell import Shell
from .add_card import AddCardPage
from .card import CardPage
from .organising import Organiser
from .picker import Picker

FIRST_ROWS = 100
PREVIEW_CHARACTERS = 2000


class BrowserPage(ListPage[Found]):
    def __init__(self, shell: Shell, query: str = "", decks: Sequence[str] | None = None) -> None:
        super().__init__(shell)
        self._query = Field(query, changed=self._search)
        self._typing = False
        self._decks = decks
        self._limit = FIRST_ROWS
        self._organiser = Organiser(shell, self.resume)
        self.resume()

    @property
    def field(self) -> Field | None:
        return self._query if self._typing else None

    def resume(self) -> None:
        at = self.current.card if self.rows else None
        try:
            self.show(list(find_cards(self.shell.workspace, self._query.text, self._decks, self._limit)))
            self._nothing = _("No card matches.")
        except UsageError as error:
            self.show([])
            self._nothing = str(error)
        self.cursor = next((index for index, found in enumerate(self.rows) if found.card == at), self.cursor)

    def _start_typing(self) -> None:
        word_index(self.shell.workspace.store)  # now, and not at the first keystroke
        self._typing = True

    def _search(self) -> None:
        self.rows = []
        self.cursor = 0
        self._limit = FIRST_ROWS
        self.resume()

    def move(self, rows: int) -> None:
        """More cards are fetched as the cursor nears the end of those in hand."""
        if len(self.rows) == self._limit and self.cursor + rows + self.rows_in_view >= self._limit:
            self._limit = -1 if rows >= len(self.rows) else 4 * self._limit
            self.resume()
            rows = len(self.rows) if self._limit < 0 else rows
        super().move(rows)

    def header(self) -> tuple[Line, Line]:
        more = "+" if len(self.rows) == self._limit else ""
        return titled(_("Cards")), self.counter(more)

    def body(self, width: int, height: int) -> Body:
        prompt = [span(_("Search: "), "bold" if self._typing else "faint")]
        search = [*prompt, *self._query.line(width - width_of(prompt), self._typing)]
        if not self.rows:
            return Body([search, BLANK, *paragraph(self._nothing, width, "faint")])
        room = max(4, height // 4)
        back = still_sides(self.current.note, self.current.card.id)[1][:PREVIEW_CHARACTERS]
        preview = prose(back, min(width, PROSE_WIDTH), keep_breaks=True, linear=True)[:room]
        return Body([search, *self.window(width, height - room - 2), [span("─" * width, "faint")], *preview])

    def row_lines(self, row: Found, width: int) -> list[Line]:
        return [card_row(row, self.shell.workspace.store.today, width)]

    def open(self, row: Found) -> None:
        self.shell.push(CardPage(self.shell, row.card))

    def actions(self) -> list[Action]:
        if self._typing:
            done = partial(setattr, self, "_typing", False)
            return [action("accept", _("done"), done), action("back", _("done"), done, False), *self.list_actions("")]
        actions = [
            *self.list_actions(_("history")),
            action("search", _("search"), self._start_typing),
        ]
        actions += self._organiser.undo_actions()
        actions.append(action("add", _("add"), self._add))
        if self.rows:
            state = self.current.state
            today = self.shell.workspace.store.today
            suspend = _("unsuspend") if state.suspended else _("suspend")
            bury = _("unbury") if state.buried_until > today else _("bury")
            actions += [
                action("edit", _("edit"), self._edit),
                *self._organiser.card_actions(self.current.card),
                action("suspend", suspend, partial(self._record, grading.toggle_suspended)),
                action("bury", bury, partial(self._record, grading.toggle_buried)),
                action("reset", _("reset to new"), partial(self._record, grading.reset)),
                *self._organiser.deck_actions(self.current.card.deck),
            ]
        workspace = self.shell.workspace
        return [
            *actions,
            self._filter("filter_deck", "deck", _("filter by deck"), lambda: workspace.titles),
            self._filter("filter_tag", "tag", _("filter by tag"), lambda: {tag: tag for tag in all_tags(workspace)}),
            self._filter("filter_state", "is", _("filter by state"), lambda: {k: _(v) for k, v in STATE_NAMES.items()}),
        ]

    def _filter(self, key: str, name: str, label: str, options: Callable[[], dict[str, str]]) -> Action:
        def pick() -> None:
            rows = {value: [span(text)] for value, text in ({"": _("(any)")} | options()).items()}
            self.shell.push(Picker(self.shell, label, rows, apply))

        def apply(value: str) -> None:
            self._query.set(with_filter(self._query.text, name, value))

        return action(key, label, pick)

    def _record(self, change: Callable[[Store, CardRef], Event]) -> None:
        store = self.shell.workspace.store
        self._organiser.did(partial(grading.undo, store, change(store, self.current.card)))

    def _edit(self) -> None:
        edit(self.shell, self.current.card)
        self.resume()

    def _add(self) -> None:
        deck = self.current.card.deck if self.rows else ""
        self.shell.push(AddCardPage(self.shell, deck))
