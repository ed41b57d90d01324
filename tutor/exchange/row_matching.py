"""Which card, if any, each row of a spreadsheet updates."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from ..course.cards import AnyNote
from ..course.naming import numbered_id
from ..i18n import N_, _
from ..store.log import Key
from ..store.texts.revisions import Piece
from .deck_merge import REPEATED, Placer
from .identity import id_from_front, id_from_guid, valid_id
from .incoming import Incoming, Origin, fingerprint
from .report import tracked

BESIDE = N_(
    "Rows added beside a different card that has their id or front: {count} ({places}). "
    "To update such cards instead, import with --overwrite."
)

Address = tuple[str, str]  # a deck, and a row's id or else one made from its front
Likeness = Callable[[AnyNote], Hashable]


@dataclass
class SheetRow:
    incoming: Incoming
    address: Address | None  # None if the row names its card outright
    piece: Piece | None = None


def place_rows(placer: Placer, incoming: list[Incoming]) -> None:
    """A row updates a card that we exported or that came from a file of this name, or one with its id and a side."""
    rows = list(_addressed(placer, incoming))
    _Matcher(placer, rows).match()
    for row in tracked(rows, len(rows), _("Reading notes")):
        note = row.incoming.note
        if row.piece and row.incoming.guid and row.piece.item.startswith(f"{note.id}/"):
            placer.report.unchanged += 1  # bare fields would make a poorer card than its templates did
        elif row.address:
            deck, note.id = row.address
            placer.place(row.incoming, row.piece, Origin(row=note.id, deck=deck))
        else:
            placer.place(row.incoming, row.piece, Origin())


def _addressed(placer: Placer, rows: list[Incoming]) -> Iterator[SheetRow]:
    used = set()
    for row in rows:
        if known := _known(placer, row):
            yield SheetRow(row, None, known)
        elif not row.note.id:
            yield SheetRow(row, (placer.deck_for(row), id_from_front(row.note.front)))
        elif (claim := (placer.deck_for(row), row.deck, row.note.id)) in used:
            placer.report.remark(REPEATED, row.note.id)
        else:
            used.add(claim)
            yield SheetRow(row, (placer.deck_for(row), valid_id(row.note.id)))


def _known(placer: Placer, row: Incoming) -> Piece | None:
    """The note that Anki's guid, or our own export, names."""
    if row.guid:
        pieces = placer.by_guid(row.guid)
        return next((piece for piece in pieces if piece.item == id_from_guid(row.guid)), next(iter(pieces), None))
    if not row.deck or placer.chosen not in (None, row.deck):
        return None
    shelf = placer.change.shelf
    named = shelf.ever_named(row.note.id) if placer.has_had_cards(row.deck) else []
    once_there = [piece for piece in named if shelf.was_in(piece, row.deck, row.note.id)]
    there = placer.at(row.deck, row.note.id)
    candidates = sorted({*once_there, *filter(None, [there])}, key=lambda piece: (piece.gone, piece != there))
    if len(candidates) > 1:  # the id has been used again, so the text has to say which card was exported
        sides = {row.note.front, row.note.back} - {""}
        candidates.sort(key=lambda piece: not any({note.front, note.back} & sides for note in placer.history(piece)))
    return next(iter(candidates), None)


class _Matcher:
    """Gives rows their cards, in rounds from the surest likeness to the loosest."""

    def __init__(self, placer: Placer, rows: list[SheetRow]) -> None:
        self._placer = placer
        self._waiting = [(row.address, row) for row in rows if row.address]
        self._claimed: set[Key] = set()

    def match(self) -> None:
        earlier = self._from_this_file()
        as_seen = [((address, seen), piece) for address, seen, piece in earlier]
        self._claim(as_seen, lambda address, note: (address, fingerprint(note)))
        # A row that is just as it was is the same card, though rows put in above it have changed its id.
        in_any_row = [((address[0], seen), piece) for address, seen, piece in earlier]
        self._claim(in_any_row, lambda address, note: (address[0], fingerprint(note)))

        addresses = {address for address, _row in self._waiting}
        ours = [(address, piece) for address, _seen, piece in earlier if address in addresses]
        namesakes = [(address, piece) for address in addresses for piece in self._namesakes(*address)]
        self._claim_alike(ours, lambda note: note.back)
        self._claim_alike(namesakes, lambda note: (note.front, note.back))
        self._claim_alike(ours, lambda _note: True)
        with_ids = {address for address, row in self._waiting if row.incoming.note.id}
        same_id = [(address, piece) for address, piece in namesakes if address in with_ids]
        self._claim_alike(same_id, lambda note: note.front)
        self._claim_alike(same_id, lambda note: note.back)
        if self._placer.overwrite:
            self._claim_alike(namesakes, lambda _note: True)

        accounted_for = self._claimed | {piece.key for _address, piece in ours}
        taken = {address for address, piece in namesakes if not piece.gone and piece.key not in accounted_for}
        for address, row in self._waiting:
            if address in taken:
                self._placer.report.remark(BESIDE, row.incoming.note.front[:30])

    def _from_this_file(self) -> list[tuple[Address, str, Piece]]:
        """Each card with its row's fingerprint: under the deck that it was meant for, and the one that it is in."""
        found = []
        for key, (_seq, origin) in self._placer.seen(self._placer.source).items():
            if piece := self._placer.change.shelf.piece(key):
                found += [((deck, origin.row), origin.seen, piece) for deck in {origin.deck, piece.deck}]
        return sorted(found, key=lambda entry: (entry[2].gone, entry[2].place))

    def _namesakes(self, deck: str, name: str) -> Iterator[Piece]:
        for number in count(1):
            piece = self._placer.at(deck, numbered_id(name, number))
            if piece is None:
                return
            yield piece

    def _claim_alike(self, pieces: list[tuple[Address, Piece]], likeness: Likeness) -> None:
        """An empty side is like nothing."""
        addresses = {address for address, _row in self._waiting}
        notes = ((address, piece, self._placer.note_of(piece)) for address, piece in pieces if address in addresses)
        offers = [((address, likeness(note)), piece) for address, piece, note in notes if note and likeness(note)]
        self._claim(offers, lambda address, note: (address, likeness(note)))

    def _claim(self, offers: Sequence[tuple[Hashable, Piece]], wanted: Callable[[Address, AnyNote], Hashable]) -> None:
        on_offer: dict[Hashable, deque[Piece]] = defaultdict(deque)
        for likeness, piece in offers:
            on_offer[likeness].append(piece)
        for address, row in self._waiting if offers else []:
            pieces = on_offer.get(wanted(address, row.incoming.note))
            while pieces and row.piece is None:
                if (piece := pieces.popleft()).key not in self._claimed:
                    self._claimed.add(piece.key)
                    row.piece = piece
        self._waiting = [(address, row) for address, row in self._waiting if row.piece is None]
