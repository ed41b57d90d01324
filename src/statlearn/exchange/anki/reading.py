"""Importing an Anki package."""

from collections import Counter, deque
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from statlearn.course import cloze
from statlearn.course.cards import REVERSE, card_ids
from statlearn.course.model import Basic, Reversed
from statlearn.course.naming import digest
from statlearn.exchange.anki.history import CARD_COLUMNS, NEW, Card, log_summaries, logs_of, new_events, whole_numbers
from statlearn.exchange.anki.keeping import Keeper
from statlearn.exchange.anki.note_types import OUR_TYPES
from statlearn.exchange.anki.package import Collection, open_collection
from statlearn.exchange.anki.rendering import LeftOut, Renderer
from statlearn.exchange.anki.slots import Slot, numbered, slots_of
from statlearn.exchange.identity import home_of, id_from_guid
from statlearn.exchange.incoming import Incoming, Origin, TextNote, settled_cards
from statlearn.exchange.placing import REPEATED, Options, Placer
from statlearn.exchange.report import Report, tracked
from statlearn.i18n import N_, _
from statlearn.paths import config_file
from statlearn.study import events as log
from statlearn.study.events import Event, transferred
from statlearn.study.learner import Learner
from statlearn.study.store import Key
from statlearn.study.texts.outcome import Outcome

CONVERSION = 1  # raise it when the same note would read differently, so that the next import reads it again
CARDS_AT_ONCE = 1000
FSRS = N_('This collection used FSRS. To keep using it, put scheduler = "fsrs" at the top of {places}')

# New cards are introduced in the order of the deck file, so notes are read in Anki's order for them.
# A window, since a subquery is quadratic in a file whose indexes SQLite cannot use.
_NOTES = f"""
    SELECT notes.id, ifnull(CAST(guid AS TEXT), ''), {whole_numbers("mid", "notes.mod")},
           ifnull(CAST(tags AS TEXT), ''), ifnull(CAST(flds AS TEXT), ''), {CARD_COLUMNS}
    FROM cards CROSS JOIN notes ON cards.nid = notes.id
    ORDER BY min(CASE WHEN type = {NEW} THEN due END) OVER (PARTITION BY notes.id), notes.id, ord"""


class AnkiNote(NamedTuple):
    id: int
    guid: str
    type: int
    edited: int
    tags: str
    fields: str


class Made(NamedTuple):
    note: TextNote
    cards: dict[str, tuple[int, Card]]  # by what our ids add to the note's: our number, and Anki's card


def import_package(learner: Learner, path: Path, options: Options, report: Report) -> Outcome:
    placer = Placer(learner, report, options, path.name)
    with open_collection(path) as collection:
        if learner.config.scheduler != "fsrs" and collection.uses_fsrs():
            report.remark(FSRS, config_file())
        reader = _Reader(placer, collection)
        ((total,),) = collection.rows("SELECT count(*) FROM notes")
        notes = groupby(collection.rows(_NOTES), itemgetter(slice(6)))
        for note, rows in tracked(notes, total, _("Reading notes")):
            cards = {card.ord: card for card in (Card._make(row[6:]) for row in rows)}
            reader.read(AnkiNote._make(note), list(cards.values()))
        return placer.commit(reader.events())


class _Reader:
    def __init__(self, placer: Placer, collection: Collection) -> None:
        self._placer = placer
        self._report = placer.report
        self._collection = collection
        self._renderers = {type_id: Renderer(note_type) for type_id, note_type in collection.types.items()}
        self._keepers = {type_id: Keeper(placer.change, type_id, each) for type_id, each in collection.types.items()}
        self._guids: set[str] = set()
        self._types = {type_id: digest(CONVERSION, note_type) for type_id, note_type in collection.types.items()}
        self._logs = log_summaries(collection)
        self._settled = Counter[str]() if placer.overwrite else settled_cards(placer.learner.store)
        # Each card with its key, and the key that it had if its note's kind has changed.
        self._placed: deque[tuple[Card, Key, Key | None]] = deque()

    def read(self, note: AnkiNote, cards: list[Card]) -> None:
        if note.type not in self._renderers:
            self._report.remark(LeftOut.EMPTY.value, self._title(cards[0]), len(cards))
            return
        if note.guid in self._guids:
            self._report.remark(REPEATED, id_from_guid(note.guid))
            return
        self._guids.add(note.guid)
        state = digest(*note)
        about_cards = ((*card, self._title(card), self._logs.get(card.id)) for card in cards)
        whole = digest(state, self._types[note.type], *about_cards, size=10)
        if self._settled.get(whole) == len(cards):
            self._report.unchanged += len(cards)
            return
        slots = slots_of(self._placer, self._placer.by_guid(note.guid))
        if self._collection.types[note.type].type:
            self._place(note, self._cloze(note, cards), slots, state, whole)
        else:
            self._place(note, self._notes(note, cards, slots), slots, state, whole)

    def events(self) -> Iterator[Event]:
        store = self._placer.learner.store
        starts = range(0, len(self._placed), CARDS_AT_ONCE)
        for _start in tracked(starts, len(starts), _("Reading reviews")):
            batch = [self._placed.popleft() for _card in range(min(CARDS_AT_ONCE, len(self._placed)))]
            logs = logs_of(self._collection, [card.id for card, _key, _former in batch])
            stored = store.db.rows_under("events", (key for _card, key, _former in batch))
            for card, key, former in batch:
                known = list(map(Event._make, stored.get(key, ())))
                if former and former != key:
                    carried = list(transferred(store.history(former), *key))
                    known += [event for event in carried if event.kind != log.UNDO]
                    yield from carried
                events = list(new_events(self._collection, card, logs.get(card.id, []), key, known))
                self._report.reviews += [event.kind for event in events].count(log.GRADE)
                yield from events

    def _title(self, card: Card) -> str:
        return self._collection.decks.get(card.deck) or "Default"

    def _rendered(self, note: AnkiNote, card: Card) -> TextNote | LeftOut:
        return self._renderers[note.type].note("", note.fields.split("\x1f"), note.tags, card.ord, self._title(card))

    def _cloze(self, note: AnkiNote, cards: list[Card]) -> list[Made]:
        made = self._rendered(note, cards[0])
        if isinstance(made, LeftOut):
            self._report.remark(made.value, self._title(cards[0]), len(cards))
            return []
        numbers = cloze.numbers(made.front)
        found = {f"#c{card.ord + 1}": (card.ord, card) for card in cards if card.ord + 1 in numbers}
        if lost := len(cards) - len(found):
            self._report.remark(LeftOut.NO_GAP.value, self._title(cards[0]), lost)
        return [Made(replace(made, id=self._note_id(note, 0)), found)] if found else []

    def _notes(self, note: AnkiNote, cards: list[Card], slots: dict[int, Slot]) -> list[Made]:
        """A note for each card, except that two which mirror each other are one."""
        singles: dict[int, TextNote] = {}
        for card in cards:
            single = self._rendered(note, card)
            if isinstance(single, LeftOut):
                self._report.remark(single.value, self._title(card))
            else:
                singles[card.ord] = single
        cards = [card for card in cards if card.ord in singles]
        ours = numbered(cards, {ord_: single.front for ord_, single in singles.items()}, slots)
        made = {
            number: Made(replace(singles[card.ord], id=self._note_id(note, number)), {"": (number, card)})
            for number, card in ours.items()
        }
        reversed_here = 1 in slots and slots[1].suffix == REVERSE
        halves = [number for number in (0, 1) if number in made]
        if reversed_here and len(halves) == 1:  # a file of one deck may hold only half of it
            half = made.pop(halves[0])
            front, back = (half.note.front, half.note.back)[:: -1 if halves[0] else 1]
            both = Reversed(id=self._note_id(note, 0), front=front, back=back, tags=half.note.tags)
            return [Made(both, {REVERSE * halves[0]: half.cards[""]}), *made.values()]
        if len(halves) == 2 and _mirrored(made[0].note, made[1].note) and not self._live_apart(note, ours, slots):
            first = made[0].note
            both = Reversed(id=first.id, front=first.front, back=first.back, tags=first.tags)
            made[0] = Made(both, made[0].cards | {REVERSE: made.pop(1).cards[""]})
        return list(made.values())

    def _live_apart(self, note: AnkiNote, cards: dict[int, Card], slots: dict[int, Slot]) -> bool:
        if slots or home_of(note.guid):
            return 1 in slots and slots[1].suffix != REVERSE
        return self._title(cards[0]) != self._title(cards[1])

    def _note_id(self, note: AnkiNote, number: int) -> str:
        """For a new note. A number marks one that is not all of Anki's note."""
        note_type = self._collection.types[note.type]
        whole = len(note_type.flds) == 2 and len(note_type.tmpls) <= 2
        return id_from_guid(note.guid, None if whole and not number else number)

    def _place(self, note: AnkiNote, made: list[Made], slots: dict[int, Slot], state: str, whole: str) -> None:
        first: Slot | None = None
        for ours, cards in made:
            number, card = next(iter(cards.values()))
            if number == 1 and first and first.is_half:  # the file is older, so the note stays reversed
                self._placed.append((card, first._replace(suffix=REVERSE).key, None))
                continue
            is_first = number == 0 or "" not in cards
            slot = slots.get(min(slots, default=0) if "" not in cards else number)
            here = slot.piece if slot and (is_first or not slot.suffix) else None
            if here is None and slot and slot.piece.gone:
                continue
            incoming = Incoming(ours, self._title(card), note.guid, edited=note.edited, our_type=note.type in OUR_TYPES)
            ids = {suffix: card.id for suffix, (_number, card) in cards.items()}
            origin = Origin(state=state, whole=whole, cards=ids)
            ords = {suffix: card.ord for suffix, (_number, card) in cards.items()}
            origin.original = self._keepers[note.type].original(note.id, note.guid, note.fields, note.tags, ords, ours)
            if not (placed := self._placer.place(incoming, here, origin)):
                continue
            if is_first and here:
                first = Slot(here, placed.note, "", None)
            exists = set(card_ids(replace(placed.note or ours, id="")))
            for suffix, (number, card) in cards.items():
                key = placed.key[0], placed.key[1] + suffix
                former = slots[number].key if number in slots else None
                self._placed.append((card, key, former) if suffix in exists or not former else (card, former, None))


def _mirrored(one: TextNote, other: TextNote) -> bool:
    return type(one) is type(other) is Basic and (one.front, one.back) == (other.back, other.front)
