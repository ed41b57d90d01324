"""Keeping Anki's note types and fields, so that a note can go back as it came."""

import msgspec

from ...course.naming import digest
from ...store.editing.change import Change
from ...store.log import Store
from ...store.texts.revisions import SEEN, Revision
from ...store.texts.shelf import Shelf
from ..incoming import NOTE_TYPES, Original, TextNote
from .note_types import OUR_TYPES, NoteType, note_types

_NO_FILE = "cards/anki.toml"  # a revision must name one


class KeptType(msgspec.Struct):
    """One version of a note type."""

    id: int
    definition: NoteType


class Keeper:
    """Make one for each note type of a package."""

    def __init__(self, change: Change, type_id: int, note_type: NoteType) -> None:
        self._change = change
        self._one_template = len(note_type.tmpls) == 1
        text = msgspec.json.encode(KeptType(type_id, note_type)).decode()
        self._name = "" if _is_ours(type_id, note_type) else digest(text)
        # With no time in it, it is the same revision on every machine.
        revision = Revision(NOTE_TYPES, self._name, 0, SEEN, _NO_FILE, self._name, 0, text)
        self._unsaved = change.shelf.unknown([revision]) if self._name else []

    def original(
        self, note_id: int, guid: str, fields: str, tags: str, ords: dict[str, int], ours: TextNote
    ) -> Original:
        """The first call adds the note type to the change."""
        if self._unsaved:
            self._change.revisions.append(self._unsaved.pop())
        if not self._name or (self._one_template and fields == f"{ours.front}\x1f{ours.back}"):
            return Original(self._name, note_id, guid, ords)
        return Original(self._name, note_id, guid, ords, fields, tags)


def kept_type(store: Store, name: str) -> KeptType | None:
    """None if it is missing or damaged."""
    try:
        return msgspec.json.decode(Shelf(store).revisions((NOTE_TYPES, name))[0].text, type=KeptType)
    except (IndexError, msgspec.DecodeError):
        return None


def _is_ours(type_id: int, note_type: NoteType) -> bool:
    """One of the four that we write, unless it has gained or lost a field or a template in Anki."""
    if type_id not in OUR_TYPES:
        return False
    return len(note_type.flds) == 2 and len(note_type.tmpls) == len(note_types()[type_id]["tmpls"])
