"""What imports have seen of the notes that came from Anki."""

from collections import defaultdict
from typing import NamedTuple

from ...course.cards import TermNote
from ...store.log import Key, Store
from ...store.queries.exchange import all_origins
from ...store.texts.first_format import FROM_ANKI
from ...store.texts.result import LABEL_LENGTH
from ..identity import is_numbered
from ..incoming import Origin, Original, TextNote, decode_origin, fingerprint


class Sighting(NamedTuple):
    """What one import of a package saw of a note. They sort from old to new."""

    edited: int
    order: int
    origin: Origin
    original: Original


class ExportedPart(NamedTuple):
    """One of our notes, which may be all of Anki's or only a part."""

    key: Key
    deck: str
    position: int
    title: str  # of its deck
    note: TextNote | TermNote
    suffixes: list[str]  # what its cards' ids add to its own
    sightings: list[Sighting]

    @property
    def original(self) -> Original:
        return self.sightings[-1].original

    @property
    def is_edited(self) -> bool:
        return self.sightings[-1].origin.seen != fingerprint(self.note)

    @property
    def label(self) -> str:
        front = " ".join(self.note.front.split())
        return f"“{front}”" if len(front) <= LABEL_LENGTH else f"“{front[: LABEL_LENGTH - 1]}…”"

    def sighting_of(self, suffix: str) -> Sighting | None:
        """The last that had this card. A package of one deck may hold only some of a note's."""
        return next((each for each in reversed(self.sightings) if suffix in each.original.ords), None)


class Sightings:
    def __init__(self, store: Store) -> None:
        self.by_key: dict[Key, list[Sighting]] = defaultdict(list)
        self.latest: dict[str, Sighting] = {}  # by guid
        self.bare_origins: dict[Key, Origin] = {}  # from a text file, or from before fields were kept
        last_seen: dict[str, int] = {}
        for order, (scope, item, text) in enumerate(all_origins(store, FROM_ANKI)):
            origin = decode_origin(text)
            original = origin.original
            # The second is a copy in one of our types, which an export without the fields has left in Anki.
            if original is None or (not original.note_type and is_numbered(item)):
                self.bare_origins[scope, item] = origin
                continue
            sighting = Sighting(origin.edited, order, origin, original)
            self.by_key[scope, item].append(sighting)
            self.latest[original.guid] = max(sighting, self.latest.get(original.guid, sighting))
            last_seen[original.note_type] = order
        self.note_types = sorted(last_seen, key=last_seen.__getitem__)
