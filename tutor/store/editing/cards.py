"""Adding, editing, moving and deleting cards, always in the learner's own folder."""

import os
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path

import tomli

from ...course import cloze
from ...course.cards import MissedNote, TermNote
from ...course.editing import note_toml
from ...course.fields import with_value
from ...course.model import Basic, Cloze, Note
from ...errors import UserError
from ...i18n import _
from ...scheduling.queue import CardRef
from ...toml_file import read_text
from ..own_names import built_in_ids
from ..texts.result import ChangeResult
from ..texts.revisions import Piece
from ..texts.shelf import Shelf
from ..workspace import Workspace
from .change import Change
from .deck_names import Decks
from .recovery import undo


def add_card(workspace: Workspace, deck: str, front: str, back: str, tags: list[str]) -> str:
    """`deck` is as typed. Returns the deck's name."""
    kind = Cloze if cloze.numbers(front) else Basic
    if not front or not (back or kind is Cloze):
        raise UserError(_("A card needs a front and a back."))
    change = Change(workspace, "add")
    decks = Decks(workspace)
    name = decks.chosen(deck)
    # Random, so that cards added on two machines cannot share an id.
    _add(change, decks, name, kind(id=os.urandom(5).hex(), front=front, back=back, tags=tags))
    return name


def edit_card(workspace: Workspace, card: CardRef, editor: Callable[[Path, int], bool]) -> ChangeResult | None:
    """Open the card at its line. A built-in one is first copied, and the copy is dropped if it is left unchanged.

    `editor` says whether it has finished with the file. If not, the copy stays for it to save to.
    """
    change = Change(workspace, "add")
    note = workspace.note(*card)
    if note is None:
        raise UserError(_("That card has been deleted."))
    if isinstance(note, MissedNote):
        raise UserError(_("This card is a step of its lesson, so it has no text of its own to edit."))
    if isinstance(note, TermNote):
        note = Basic(id=note.id, front=note.front, back=note.back, tags=note.tags, step=note.step)
    decks = Decks(workspace)
    path = decks.path(card.deck)
    file = workspace.folder / path
    line = _faulty_line(file) if workspace.problems and file.exists() else None
    copied = None
    if line is None and _own_piece(change.shelf, path, note.id) is None:
        copied = _add(change, decks, card.deck, note)
    finished = True
    try:
        finished = editor(file, line or change.shelf.line_of(path, note.id))
    finally:
        outcome = workspace.sync()
        if copied and finished and not (outcome and outcome.shifts):
            undo(workspace, copied, keeping=False)
    return outcome


def delete_cards(workspace: Workspace, cards: Iterable[CardRef]) -> ChangeResult:
    """Each with the other cards of its note. An edited copy of a built-in card gives way to the original."""
    change = Change(workspace, "delete")
    for piece in _own_pieces(change, cards):
        change.remove(piece)
    return change.commit()


def move_cards(workspace: Workspace, cards: Iterable[CardRef], deck: str) -> ChangeResult:
    """A card whose id is taken in the other deck gets a number after it."""
    change = Change(workspace, "move")
    decks = Decks(workspace)
    name = decks.chosen(deck)
    path = decks.path(name)
    built_in = cache(partial(built_in_ids, workspace.store))
    taken = {*built_in(name), *(each for each, _text in change.shelf.names_and_texts(path))}
    for piece in _own_pieces(change, cards):
        if piece.name in built_in(piece.deck):
            raise _built_in_card(piece.deck, piece.name)
        if piece.path == path:
            continue
        free = change.shelf.free_name(path, piece.name, taken)
        taken.add(free)
        text = piece.text if free == piece.name else with_value(piece.text, "id", free)
        change.set(piece, change.at_end(piece.key, path, free, text.rstrip() + "\n\n", decks.heading(name)))
    return change.commit()


def _add(change: Change, decks: Decks, deck: str, note: Note) -> ChangeResult:
    path = decks.path(deck)
    removed = change.shelf.at(path, note.id)
    key = removed.key if removed else change.shelf.fresh_key(path, note.id)
    change.set(removed, change.at_end(key, path, note.id, note_toml(note), decks.heading(deck)))
    return change.commit()


def _own_piece(shelf: Shelf, path: str, note_id: str) -> Piece | None:
    piece = shelf.at(path, note_id)
    return piece if piece and not piece.gone else None


def _own_pieces(change: Change, cards: Iterable[CardRef]) -> list[Piece]:
    decks = Decks(change.workspace)
    pieces = []
    for deck, note_id in dict.fromkeys((card.deck, card.id.partition("#")[0]) for card in cards):
        piece = _own_piece(change.shelf, decks.path(deck), note_id)
        if piece is None and not change.workspace.has_lesson(deck) and note_id not in built_in_ids(change.store, deck):
            raise UserError(_("That card has been deleted."))
        if piece is None:
            raise _built_in_card(deck, note_id)
        pieces.append(piece)
    return pieces


def _built_in_card(deck: str, note_id: str) -> UserError:
    message = _("{deck}, card '{card}' belongs to a lesson, so it cannot be deleted or moved. Suspend it instead.")
    return UserError(message.format(deck=deck, card=note_id))


def _faulty_line(file: Path) -> int | None:
    try:
        tomli.loads(read_text(file))
    except tomli.TOMLDecodeError as error:
        return error.lineno
    except (RecursionError, ValueError):  # nested too deeply or too long, at a line that is not reported
        return 1
    return None
