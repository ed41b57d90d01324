"""Our notes as Anki's. Those that were made from one of its notes become that note again."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...course.cards import TermNote, card_ids
from ...course.model import Basic, Cloze
from ...i18n import N_
from ...store.log import Key
from ...store.texts.shelf import Shelf
from ...store.workspace import Workspace
from ..identity import ANKI, guid_of, is_numbered, ordinal
from ..incoming import Origin, Original, TextNote, anki_tags, fingerprint
from ..report import Report
from ..to_html import to_html
from .note_edits import edited_tags, field_edits, keeps_its_kind
from .note_types import TYPE_IDS
from .rendering import LeftOut
from .side_edits import with_edits
from .sightings import ExportedPart, Sighting, Sightings
from .type_versions import TypeVersions

NOT_CARRIED = N_(
    "Cards whose edit fits no one field of their Anki note, and went without it: {count} ({places}). "
    "Make these edits in Anki."
)
NO_TEMPLATE = N_("Cards left out because their Anki note no longer makes them, or never did: {count} ({places}).")
NO_FIELDS = N_(
    "Cards imported before their Anki fields were kept, which Anki may take for new notes: {count} (in {places}). "
    "To prevent that, import them from Anki again, and then export."
)


class OutgoingCard(NamedTuple):
    key: Key
    deck: str
    position: int  # among the new cards
    ord: int
    id: int = 0  # the one that it had in Anki


class OutgoingNote(NamedTuple):
    guid: str
    type: int
    edited: int
    tags: list[str]
    fields: list[str]
    cards: list[OutgoingCard]
    id: int = 0


class Rejoiner:
    def __init__(self, workspace: Workspace, report: Report, now: int) -> None:
        self._workspace = workspace
        self._report = report
        self._now = now
        self._seen = Sightings(workspace.store)
        self._guids: set[str] = set()
        self.types = TypeVersions(workspace.store, self._seen.note_types)

    def notes(self, ours: Iterable[tuple[str, TextNote | TermNote]]) -> Iterator[OutgoingNote]:
        alone: list[ExportedPart] = []
        by_guid: dict[str, list[ExportedPart]] = defaultdict(list)
        for position, (deck, note) in enumerate(ours, 1):
            part = self._part(deck, position, note)
            if part.sightings and self._seen.latest[part.original.guid].original.note_type in self.types:
                by_guid[part.original.guid].append(part)
            else:
                alone.append(part)
        # The originals go first, so that no copy of a card takes its guid.
        for guid, parts in by_guid.items():
            if len(parts) == 1 and self._is_of_a_new_kind(parts[0]):
                yield self._in_our_type(parts[0])
            elif note_again := self._rejoined(self._seen.latest[guid], parts):
                self._guids.add(guid)
                yield note_again
        yield from map(self._in_our_type, alone)

    def _part(self, deck: str, position: int, note: TextNote | TermNote) -> ExportedPart:
        ids = card_ids(note)
        scope, item = self._workspace.store.key(deck, ids[0])
        key = scope, item.partition("#")[0]
        suffixes = [card_id.removeprefix(note.id) for card_id in ids]
        return ExportedPart(
            key, deck, position, self._workspace.titles[deck], note, suffixes, self._seen.by_key.get(key, [])
        )

    def _in_our_type(self, part: ExportedPart) -> OutgoingNote:
        note = part.note
        item = part.key[1]
        origin = part.sightings[-1].origin if part.sightings else self._seen.bare_origins.get(part.key, Origin())
        if is_numbered(item) or (item.startswith(ANKI) and origin.edited and not origin.original):
            self._report.remark(NO_FIELDS, part.title, len(part.suffixes))
        guid = guid_of(*part.key)
        if guid in self._guids:  # the card was copied into a second deck
            guid = f"{guid} {part.deck}"
        self._guids.add(guid)
        # A note that has not been edited here keeps its time, so that Anki keeps its own richer copy.
        edited = origin.edited if origin.edited and origin.seen == fingerprint(note) else self._now
        type_id = self.types.use(type(note) if type(note) in TYPE_IDS else Basic)
        cards = [_card(part, suffix, ordinal(suffix)) for suffix in part.suffixes]
        return OutgoingNote(guid, type_id, edited, anki_tags(note), _as_fields(note), cards)

    def _is_of_a_new_kind(self, part: ExportedPart) -> bool:
        """A two-field note that was made reversed, say. One of our types holds all of it, and its own does not."""
        version = part.original.note_type
        if not part.is_edited or version not in self.types or is_numbered(part.key[1]):
            return False
        fields = _fields_of(part.original, part.note)
        return len(fields) == 2 and not keeps_its_kind(self.types, part, fields)

    def _rejoined(self, latest: Sighting, parts: list[ExportedPart]) -> OutgoingNote | None:
        """None if it has no card left."""
        original = latest.original
        parts.sort(key=lambda part: part.sightings[-1], reverse=True)
        edited_parts = [part for part in parts if part.is_edited]
        fields = _fields_of(original, parts[0].note)
        tags = original.tags.split() if original.fields else anki_tags(parts[0].note)
        refused: list[ExportedPart] = []
        changed = bool(edited_parts)
        if edited_parts and original.fields:
            edits, refused = field_edits(self.types, edited_parts, fields)
            fields = with_edits(fields, edits)
            tags = edited_tags(tags, edited_parts)
            changed = bool(edits) or tags != original.tags.split()
        elif edited_parts:
            fields = _as_fields(parts[0].note)
        for part in refused:
            self._report.remark(NOT_CARRIED, part.label)

        version, fields = self.types.updated(original.note_type, fields)
        cards = self._cards(latest, parts, refused, version, fields)
        if not cards:
            return None
        edited = max(latest.edited + 1, *map(self._changed_at, edited_parts)) if changed else latest.edited
        return OutgoingNote(original.guid, self.types.use(version), edited, tags, fields, cards, original.id)

    def _changed_at(self, part: ExportedPart) -> int:
        """Not the time of the export, so that a later edit in Anki is not written over."""
        piece = Shelf(self._workspace.store).piece(part.key)
        return min(piece.seq // 1000, self._now) if piece else self._now

    def _cards(
        self, latest: Sighting, parts: list[ExportedPart], refused: list[ExportedPart], version: str, fields: list[str]
    ) -> list[OutgoingCard]:
        cards: dict[int, OutgoingCard] = {}
        for part in parts:
            is_stale = part.sightings[-1].origin.state != latest.origin.state
            for suffix in part.suffixes:
                ord_ = self._ord(part, suffix, version, part in refused)
                if ord_ is None or ord_ in cards or (is_stale and self._is_empty(version, fields, ord_)):
                    self._report.remark(NO_TEMPLATE, part.label)
                    self._report.added -= 1
                else:
                    cards[ord_] = _card(part, suffix, ord_)
        return list(cards.values())

    def _ord(self, part: ExportedPart, suffix: str, version: str, refused: bool) -> int | None:
        sighting = part.sighting_of(suffix)
        if self.types[version].type:  # a gap that was added here has a card only if its text went too
            return ordinal(suffix) if isinstance(part.note, Cloze) and (sighting or not refused) else None
        if sighting is None:
            return None
        return self.types.template(sighting.original.ords[suffix], sighting.original.note_type, version)

    def _is_empty(self, version: str, fields: list[str], ord_: int) -> bool:
        return self.types.renderer(version).note("", fields, "", ord_, "") is LeftOut.EMPTY


def _card(part: ExportedPart, suffix: str, ord_: int) -> OutgoingCard:
    sighting = part.sighting_of(suffix)
    anki_id = sighting.origin.cards.get(suffix, 0) if sighting else 0
    return OutgoingCard((part.key[0], part.key[1] + suffix), part.deck, part.position, ord_, anki_id)


def _as_fields(note: TextNote | TermNote) -> list[str]:
    return [to_html(note.front, isinstance(note, Cloze)), to_html(note.back)]


def _fields_of(original: Original, note: TextNote | TermNote) -> list[str]:
    return original.fields.split("\x1f") if original.fields else [note.front, note.back]
