"""Importing an Anki package."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ...course import cloze
from ...course.cards import REVERSE, card_ids
from ...course.model import Basic, Reversed
from ...course.naming import digest
from ...i18n import N_, _
from ...paths import config_file
from ...store.log import Key
from ...store.texts.result import ChangeResult
from ...store.workspace import Workspace
from ..deck_merge import REPEATED, Options, Placer
from ..identity import home_of, id_from_guid
from ..incoming import Incoming, Origin, TextNote, settled_cards
from ..report import Report, tracked
from .history import Card, first_review, log_summaries
from .keeping import Keeper
from .note_types import OUR_TYPES
from .notes import AnkiNote, Notes, Sides
from .package import Collection, open_collection
from .rendering import LeftOut
from .reviews import PlacedCard, commit_with_reviews
from .side_work import side_work
from .slots import OurCard, numbered, slots_of

CONVERSION = 1  # raise it when the same note would read differently, so that the next import reads it again
FSRS = N_('This collection used FSRS. To keep using it, put scheduler = "fsrs" at the top of {places}')


class Made(NamedTuple):
    note: TextNote
    cards: dict[str, tuple[int, Card]]  # by what our ids add to the note's: our number, and Anki's card


def import_package(workspace: Workspace, path: Path, options: Options, report: Report) -> ChangeResult:
    placer = Placer(workspace, report, options, path.name)
    with open_collection(path) as collection:
        if workspace.config.scheduler != "fsrs" and collection.uses_fsrs():
            report.remark(FSRS, config_file())
        settled = Counter[str]() if options.overwrite else settled_cards(workspace.store)
        ((notes, cards),) = collection.rows("SELECT (SELECT count(*) FROM notes), count(*) FROM cards")
        with side_work(collection, 0 if 2 * settled.total() > cards else cards) as side:
            placed = _Reader(placer, collection, settled).read(notes, side.sides() if side else iter([]))
            return commit_with_reviews(placer, collection, placed, side)


class _Reader:
    def __init__(self, placer: Placer, collection: Collection, settled: Counter[str]) -> None:
        self._placer = placer
        self._report = placer.report
        self._collection = collection
        self._settled = settled
        self._notes = Notes(collection)
        self._title = self._notes.title
        self._keepers = {type_id: Keeper(placer.change, type_id, each) for type_id, each in collection.types.items()}
        self._types = {type_id: digest(CONVERSION, note_type) for type_id, note_type in collection.types.items()}
        self._logs = log_summaries(collection)
        self._guids: set[str] = set()
        self._placed: list[PlacedCard] = []

    def read(self, total: int, rendered: Iterator[Sides]) -> list[PlacedCard]:
        """`rendered` has the sides of as many of the notes as another process has done."""
        for note, cards in tracked(self._notes, total, _("Reading notes")):
            sides = next(rendered, None)
            if note.type not in self._types:
                self._report.remark(LeftOut.EMPTY.value, self._title(cards[0]), len(cards))
            elif note.guid in self._guids:
                self._report.remark(REPEATED, id_from_guid(note.guid))
            else:
                self._guids.add(note.guid)
                self._read(note, cards, sides)
        return self._placed

    def _read(self, note: AnkiNote, cards: list[Card], sides: Sides | None) -> None:
        state = digest(*note)
        about_cards = [(*card, self._title(card), self._logs.get(card.id)) for card in cards]
        whole = digest(state, self._types[note.type], about_cards, size=10)
        if self._settled.get(whole) == len(cards):
            self._report.unchanged += len(cards)
            return
        sides = sides or self._notes.rendered(note, cards)
        slots = slots_of(self._placer, self._placer.by_guid(note.guid))
        if self._collection.types[note.type].type:
            made = self._cloze(note, cards, sides[0])
        else:
            made = self._others(note, cards, sides, slots)
        self._place(note, made, slots, state, whole)

    def _cloze(self, note: AnkiNote, cards: list[Card], made: TextNote | LeftOut) -> list[Made]:
        if isinstance(made, LeftOut):
            self._report.remark(made.value, self._title(cards[0]), len(cards))
            return []
        numbers = cloze.numbers(made.front)
        found = {f"#c{card.ord + 1}": (card.ord, card) for card in cards if card.ord + 1 in numbers}
        if lost := len(cards) - len(found):
            self._report.remark(LeftOut.NO_GAP.value, self._title(cards[0]), lost)
        return [Made(replace(made, id=self._note_id(note, 0)), found)] if found else []

    def _others(self, note: AnkiNote, cards: list[Card], sides: Sides, slots: dict[int, OurCard]) -> list[Made]:
        """A note for each card, except that two which mirror each other are one."""
        singles: dict[int, TextNote] = {}
        for card, single in zip(cards, sides, strict=True):
            if isinstance(single, LeftOut):
                self._report.remark(single.value, self._title(card))
            else:
                singles[card.ord] = single
        cards = [card for card in cards if card.ord in singles]
        ours = numbered(cards, {ord_: single.front for ord_, single in singles.items()}, slots, self._shares_a_review)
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

    def _shares_a_review(self, card: Card, key: Key) -> bool:
        first = first_review(self._logs.get(card.id))
        return any(event.time == first for event in self._placer.workspace.store.history(key))

    def _live_apart(self, note: AnkiNote, cards: dict[int, Card], slots: dict[int, OurCard]) -> bool:
        if slots or home_of(note.guid):
            return 1 in slots and slots[1].suffix != REVERSE
        return self._title(cards[0]) != self._title(cards[1])

    def _note_id(self, note: AnkiNote, number: int) -> str:
        """For a new note. A number marks one that is not all of Anki's note."""
        note_type = self._collection.types[note.type]
        whole = len(note_type.flds) == 2 and len(note_type.tmpls) <= 2
        return id_from_guid(note.guid, None if whole and not number else number)

    def _place(self, note: AnkiNote, made: list[Made], slots: dict[int, OurCard], state: str, whole: str) -> None:
        first: OurCard | None = None
        for ours, cards in made:
            number, card = next(iter(cards.values()))
            if number == 1 and first and first.is_half:  # the file is older, so the note stays reversed
                self._placed.append(PlacedCard(card, first._replace(suffix=REVERSE).key, None))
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
                first = OurCard(here, placed.note, "", None)
            for suffix, (number, card) in cards.items():
                key = placed.key[0], placed.key[1] + suffix
                former = slots[number].key if number in slots else None
                if former and suffix not in card_ids(replace(placed.note or ours, id="")):
                    key = former  # the note here has kept its kind
                self._placed.append(PlacedCard(card, key, former))


def _mirrored(one: TextNote, other: TextNote) -> bool:
    return type(one) is type(other) is Basic and (one.front, one.back) == (other.back, other.front)
