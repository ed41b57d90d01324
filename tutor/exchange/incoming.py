"""A note as a file brings it, and what is remembered of that for the next import."""

from collections import Counter
from typing import NamedTuple

import msgspec

from ..course.cards import AnyNote, TermNote
from ..course.model import Basic, Cloze, Reversed, Typed
from ..course.naming import digest
from ..store.log import Key, Store
from ..store.queries.exchange import latest_origins, untouched_origins
from ..store.texts.first_format import FROM_ANKI

TextNote = Basic | Reversed | Cloze | Typed
NOTE_TYPES = "#anki-note-types"  # the scope of the revisions that hold them


class Incoming(NamedTuple):
    note: TextNote
    title: str  # of its deck
    guid: str = ""
    deck: str = ""  # its deck's name, if the file is one of ours
    edited: int = 0  # in seconds, if the file says
    our_type: bool = False  # it has one of the Anki note types that we export
    kind_known: bool = True


class Original(msgspec.Struct, array_like=True, omit_defaults=True, gc=False):
    """A note as an Anki package had it."""

    note_type: str  # the item of the revision that holds it; empty for one of ours
    id: int
    guid: str
    ords: dict[str, int]  # of its cards, by what our ids add to the note's
    fields: str = ""  # this and the tags are empty if the fields were just our front and back
    tags: str = ""


class Origin(msgspec.Struct, omit_defaults=True):
    """What an import saw. It is kept with the note's revisions, so it is backed up and synced with them."""

    seen: str = ""  # the note's fingerprint
    edited: int = 0
    row: str = ""  # a spreadsheet's id for it, or else one made from its front
    deck: str = ""  # the deck that its row was meant for
    state: str = ""  # a digest of Anki's note
    whole: str = ""  # and one that takes in its type, its cards and their logs
    cards: dict[str, int] = {}  # Anki's ids for its cards, by what ours add to the note's
    original: Original | None = None


encode_origin = msgspec.json.Encoder().encode
decode_origin = msgspec.json.Decoder(Origin).decode


def last_seen(store: Store, source: str) -> dict[Key, tuple[int, Origin]]:
    """For each note that has come from `source`, the latest origin and the seq that recorded it."""
    return {(scope, item): (seq, decode_origin(origin)) for scope, item, seq, origin in latest_origins(store, source)}


def settled_cards(store: Store) -> Counter[str]:
    """By their origin's `whole`, how many cards are still just as an import from Anki left them."""
    settled: Counter[str] = Counter()
    for text in untouched_origins(store, FROM_ANKI):
        origin = decode_origin(text)
        settled[origin.whole] += len(origin.cards)
    return settled


def fingerprint(note: AnyNote) -> str:
    return digest(type(note).__name__, note.front, note.back, *note.tags)


def anki_tags(note: TextNote | TermNote) -> list[str]:
    return ["_".join(tag.split()) for tag in note.tags if tag.strip()]
