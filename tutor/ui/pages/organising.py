"""Deleting, moving and renaming from a list of cards or of decks, with undo."""

from collections.abc import Callable
from functools import partial

from ...i18n import _
from ...scheduling.queue import CardRef
from ...store.editing.cards import delete_cards, move_cards
from ...store.editing.decks import delete_deck, rename_deck
from ...store.editing.recovery import undo
from ...store.texts.result import ChangeResult
from ...views.actions import Action, action
from ...views.decks import deletion_sentences, renaming_sentences
from ..shell import Shell
from .deck_name import DeckNamePage


class Organiser:
    """`changed` is called after each change."""

    def __init__(self, shell: Shell, changed: Callable[[], None]) -> None:
        self._shell = shell
        self._changed = changed
        self._undos: list[Callable[[], object]] = []

    def did(self, take_back: Callable[[], object]) -> None:
        self._undos.append(take_back)
        self._changed()

    def undo_actions(self) -> list[Action]:
        return [action("undo", _("undo"), self._undo)] if self._undos else []

    def card_actions(self, card: CardRef) -> list[Action]:
        return [
            action("delete", _("delete"), partial(self._delete_card, card)),
            action("move", _("move to a deck"), partial(self._ask_where, card)),
        ]

    def deck_actions(self, deck: str) -> list[Action]:
        return [
            action("rename_deck", _("rename deck"), partial(self._ask_name, deck)),
            action("delete_deck", _("delete deck"), partial(self._delete_deck, deck)),
        ]

    def _undo(self) -> None:
        self._undos[-1]()
        self._undos.pop()
        self._changed()

    def _done(self, outcome: ChangeResult, sentences: list[str]) -> None:
        self._shell.notify("\n".join(sentences))
        if outcome.shifts:
            self.did(partial(undo, self._shell.workspace, outcome))

    def _delete_card(self, card: CardRef) -> None:
        outcome = delete_cards(self._shell.workspace, [card])
        self._done(outcome, outcome.sentences())

    def _ask_where(self, card: CardRef) -> None:
        workspace = self._shell.workspace

        def move(deck: str) -> None:
            outcome = move_cards(workspace, [card], deck)
            self._done(outcome, outcome.sentences())

        others = sorted((deck for deck in workspace.titles if deck != card.deck), key=workspace.has_lesson)
        titles = [workspace.titles[deck] for deck in others]
        self._shell.push(DeckNamePage(self._shell, _("Move the card to"), move, titles))

    def _ask_name(self, deck: str) -> None:
        workspace = self._shell.workspace

        def rename(title: str) -> None:
            outcome = rename_deck(workspace, deck, title)
            self._done(outcome, renaming_sentences(outcome, title))

        self._shell.push(DeckNamePage(self._shell, _("Rename the deck"), rename, typed=workspace.titles[deck]))

    def _delete_deck(self, deck: str) -> None:
        title = self._shell.workspace.titles[deck]
        outcome = delete_deck(self._shell.workspace, deck)
        self._done(outcome, deletion_sentences(outcome, title))
