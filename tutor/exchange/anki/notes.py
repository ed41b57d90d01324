"""A collection's notes, each with its cards."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from ..incoming import TextNote
from .history import CARD_COLUMNS, NEW, Card, whole_numbers
from .package import Collection
from .rendering import LeftOut, Renderer

# New cards are introduced in the order of the deck file, so notes are read in Anki's order for them.
_ORDER = f"""SELECT json_group_array(nid) FROM (
    SELECT nid FROM cards GROUP BY nid ORDER BY min(CASE WHEN type = {NEW} THEN due END), nid)"""
_NOTES = f"""
    SELECT notes.id, ifnull(CAST(guid AS TEXT), ''), {whole_numbers("mid", "notes.mod")},
           ifnull(CAST(tags AS TEXT), ''), ifnull(CAST(flds AS TEXT), ''), {CARD_COLUMNS}
    FROM (SELECT value FROM json_each(?)) CROSS JOIN notes ON notes.id = value CROSS JOIN cards ON nid = notes.id"""


class AnkiNote(NamedTuple):
    id: int
    guid: str
    type: int
    edited: int
    tags: str
    fields: str


Sides = list[TextNote | LeftOut]  # one for each card; for a cloze note, one for them all


class Notes:
    def __init__(self, collection: Collection) -> None:
        self._collection = collection
        self._renderers = {type_id: Renderer(note_type) for type_id, note_type in collection.types.items()}

    def __iter__(self) -> Iterator[tuple[AnkiNote, list[Card]]]:
        ((order,),) = self._collection.rows(_ORDER)
        for note, rows in groupby(self._collection.rows(_NOTES, order), itemgetter(slice(6))):
            cards = {row[7]: Card._make(row[6:]) for row in rows}  # one for each ord
            yield AnkiNote._make(note), [cards[number] for number in sorted(cards)]

    def title(self, card: Card) -> str:
        return self._collection.decks.get(card.deck) or "Default"

    def rendered(self, note: AnkiNote, cards: list[Card]) -> Sides:
        """Nothing, if the note's type is missing."""
        if note.type not in self._renderers:
            return []
        render = self._renderers[note.type].note
        fields = note.fields.split("\x1f")
        asked = cards[:1] if self._collection.types[note.type].type else cards
        return [render("", fields, note.tags, card.ord, self.title(card)) for card in asked]
