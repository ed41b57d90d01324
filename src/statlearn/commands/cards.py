"""statlearn cards"""

from argparse import Namespace
from typing import Any

from statlearn import terminal
from statlearn.commands.printing import learner_with_warnings
from statlearn.commands.screens import full_screen, on_terminal
from statlearn.config import Config
from statlearn.course.cards import sides
from statlearn.course.cloze import unmarked
from statlearn.errors import UsageError, UserError
from statlearn.i18n import _
from statlearn.study.browse import TERM, Found, find_cards
from statlearn.study.days import iso
from statlearn.study.learner import Learner
from statlearn.study.sm2 import FIRST_EASE


def run(arguments: Namespace, config: Config) -> None:
    def decks(learner: Learner) -> list[str] | None:
        return learner.decks_under(arguments.deck) if arguments.deck else None

    query = arguments.query or ""
    if arguments.delete or arguments.move is not None:
        with learner_with_warnings(config) as learner:
            _change(learner, arguments, decks(learner))
        return
    if on_terminal() and not arguments.json:
        from statlearn.ui.pages.browser import BrowserPage

        full_screen(config, lambda shell: BrowserPage(shell, query, decks(shell.learner)))
        return
    with learner_with_warnings(config) as learner:
        cards, today = (
            sorted(find_cards(learner, query, decks(learner)), key=lambda found: found.card.deck),
            learner.store.today,
        )
    if arguments.json:
        terminal.print_json([_described(found, today) for found in cards])
    else:
        from statlearn.views.cards import card_row

        width = max(60, terminal.size().columns)
        terminal.print_lines(card_row(found, today, width) for found in cards)


def _change(learner: Learner, arguments: Namespace, decks: list[str] | None) -> None:
    from statlearn.study.card_files import delete_cards, move_cards

    if arguments.json or (arguments.delete and arguments.move is not None):
        raise UsageError(_("Give only one of --json, --delete and --move."))
    if not any(quoted or bare for _name, quoted, bare in TERM.findall(arguments.query or "")) and decks is None:
        raise UsageError(_("Say which cards, with a search such as id:NAME, or with --deck."))
    cards = [found.card for found in find_cards(learner, arguments.query or "", decks)]
    if not cards:
        raise UserError(_("No card matches."))
    outcome = delete_cards(learner, cards) if arguments.delete else move_cards(learner, cards, arguments.move)
    terminal.tell("\n".join(outcome.sentences() or [_("They are in that deck already.")]))


def _described(found: Found, today: int) -> dict[str, Any]:
    note, state = found.note, found.state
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
