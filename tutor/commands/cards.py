"""statlearn cards"""

from argparse import Namespace
from typing import Any

from .. import terminal
from ..config import Config
from ..course.cards import sides
from ..course.cloze import unmarked
from ..errors import UsageError, UserError
from ..i18n import _
from ..scheduling.days import iso
from ..scheduling.sm2 import FIRST_EASE
from ..store.queries.browse import TERM, Found, find_cards
from ..store.workspace import Workspace
from .printing import workspace_with_warnings
from .screens import full_screen, on_terminal


def run(arguments: Namespace, config: Config) -> None:
    def decks(workspace: Workspace) -> list[str] | None:
        if not arguments.deck:
            return None
        return workspace.decks_under(arguments.deck)

    query = arguments.query or ""
    if arguments.delete or arguments.move is not None:
        with workspace_with_warnings(config) as workspace:
            _change(workspace, arguments, decks(workspace))
        return
    if on_terminal() and not arguments.json:
        from ..ui.pages.browser import BrowserPage

        full_screen(config, lambda shell: BrowserPage(shell, query, decks(shell.workspace)))
        return
    with workspace_with_warnings(config) as workspace:
        cards = sorted(find_cards(workspace, query, decks(workspace)), key=lambda found: found.card.deck)
        today = workspace.store.today
    if arguments.json:
        terminal.print_json([_described(found, today) for found in cards])
    else:
        from ..views.cards import card_row

        width = max(60, terminal.size().columns)
        terminal.print_lines(card_row(found, today, width) for found in cards)


def _change(workspace: Workspace, arguments: Namespace, decks: list[str] | None) -> None:
    from ..store.editing.cards import delete_cards, move_cards

    if arguments.json or (arguments.delete and arguments.move is not None):
        raise UsageError(_("Give only one of --json, --delete and --move."))
    if not any(quoted or bare for _name, quoted, bare in TERM.findall(arguments.query or "")) and decks is None:
        raise UsageError(_("Say which cards, with a search such as id:NAME, or with --deck."))
    cards = [found.card for found in find_cards(workspace, arguments.query or "", decks)]
    if not cards:
        raise UserError(_("No card matches."))
    outcome = delete_cards(workspace, cards) if arguments.delete else move_cards(workspace, cards, arguments.move)
    terminal.tell("\n".join(outcome.sentences() or [_("They are in that deck already.")]))


def _described(found: Found, today: int) -> dict[str, Any]:
    note = found.note
    state = found.state
    front, back = map(unmarked, sides(note, found.card.id))
    return {
        "deck": found.card.deck,
        "id": found.card.id,
        "kind": note.__struct_config__.tag,
        "front": front,
        "back": back,
        "tags": note.tags,
        "state": found.status(today),
        "due": None if state.due is None else iso(state.due),
        "interval": state.interval,
        "ease": (state.ease or FIRST_EASE) / 100,
        "reviews": state.reviews,
        "lapses": state.lapses,
        "suspended": bool(state.suspended),
    }
