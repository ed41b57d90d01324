"""Adding and editing cards, always in the learner's own folder."""

import os
from collections.abc import Callable
from pathlib import Path

import tomli

from statlearn.course import cloze
from statlearn.course.cards import MissedNote, TermNote
from statlearn.course.editing import checked_name, line_of, with_notes
from statlearn.course.model import Basic, Cloze
from statlearn.errors import UserError
from statlearn.i18n import _
from statlearn.paths import write_whole
from statlearn.study.learner import Learner
from statlearn.study.queue import CardRef
from statlearn.toml_file import read_text


def own_deck(learner: Learner, deck: str) -> tuple[Path, str]:
    """The learner's file for a deck, and its text: empty if there is none yet."""
    folder = learner.folder / "cards"
    known = learner.sources[deck].decks if deck in learner.sources else []
    path = next((path for path in known if path.parent == folder), folder / f"{checked_name(deck)}.toml")
    return path, read_text(path) if path.exists() else ""


def add_card(learner: Learner, deck: str, front: str, back: str, tags: list[str]) -> None:
    kind = Cloze if cloze.numbers(front) else Basic
    if not front or not (back or kind is Cloze):
        raise UserError(_("A card needs a front and a back."))
    # Random, so that cards added on two machines cannot share an id.
    note = kind(id=os.urandom(5).hex(), front=front, back=back, tags=tags)
    with learner.store.transaction():  # its lock keeps another running copy from writing the file meanwhile
        path, text = own_deck(learner, deck)
        write_whole(path, with_notes(text, [note], path))
    learner.sync()


def edit_card(learner: Learner, card: CardRef, editor: Callable[[Path, int], bool]) -> None:
    """Open the card at its line. A built-in one is first copied, and the copy is dropped if it is left unchanged.

    `editor` says whether it has finished with the file. If not, the copy stays for it to save to.
    """
    note = learner.note(*card)
    if note is None or isinstance(note, MissedNote):
        raise UserError(_("This card is a step of its lesson, so it has no text of its own to edit."))
    if isinstance(note, TermNote):
        note = Basic(id=note.id, front=note.front, back=note.back, tags=note.tags, step=note.step)
    path, before = own_deck(learner, card.deck)
    text, existed = before, path.exists()
    if (line := (_faulty_line(before) if learner.problems else None) or line_of(before, note.id)) is None:
        text = with_notes(before, [note], path)
        write_whole(path, text)
    finished = True
    try:
        finished = editor(path, line or line_of(text, note.id) or 1)
    finally:
        if finished and text != before and path.exists() and path.read_bytes() == text.encode():
            write_whole(path, before) if existed else path.unlink()
        learner.sync()


def _faulty_line(text: str) -> int | None:
    try:
        tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        return error.lineno
    except (RecursionError, ValueError):  # nested too deeply or too long, at a line that is not reported
        return 1
    return None
