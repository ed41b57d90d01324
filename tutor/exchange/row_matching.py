"""Which card, if any, each row of a spreadsheet updates."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from itertools import count

from ..course.cards import AnyNote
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

Likeness = Callable[[AnyNote], Hashable]


def place_rows(placer: Placer, rows: list[Incoming]) -> None:
    """A row updates a card that we exported or that came from a file of this name, or one with its id and a side."""
    earlier: dict[str, list[tuple[Piece, Origin]]] = defaultdict(list)
    for key, (_seq, origin) in placer.seen(placer.source).items():
        if piece := placer.change.shelf.piece(key):
            earlier[origin.row].append((piece, origin))
    # Rows without an id are known by their fronts, so several may share one name.
    groups: dict[tuple[str, str], list[Incoming]] = defaultdict(list)
    matches: dict[int, tuple[Piece | None, Origin]] = {}
    for row in rows:
        if known := _known(placer, row):
            matches[id(row)] = known, Origin()
            continue
        name = valid_id(row.note.id) if row.note.id else id_from_front(row.note.front)
        group = groups[placer.deck_for(row), name]
        if row.note.id and any(other.deck == row.deck for other in group):
            placer.report.remark(REPEATED, name)
        else:
            group.append(row)
    # A row that is just as it was is the same card, though rows put in above it have changed its id.
    as_it_was = {(origin.seen, origin.deck): piece for its in earlier.values() for piece, origin in its}
    claimed: set[Key] = set()
    for (deck, name), group in groups.items():
        for row in list(group) if as_it_was else []:
            seen = fingerprint(row.note)
            own = (piece for piece, origin in earlier.get(name, []) if (origin.seen, origin.deck) == (seen, deck))
            piece = next(own, None) or as_it_was.get((seen, deck))
            if piece and piece.key not in claimed:
                claimed.add(piece.key)
                group.remove(row)
                matches[id(row)] = piece, Origin(row=name, deck=deck)
    for (deck, name), group in groups.items():
        if not group:
            continue
        from_this_file = [each for each in earlier.get(name, []) if deck in (each[1].deck, each[0].deck)]
        for row, piece in _matched(placer, group, from_this_file, list(_namesakes(placer, deck, name)), claimed):
            row.note.id = name
            matches[id(row)] = piece, Origin(row=name, deck=deck)
    for row in tracked(rows, len(rows), _("Reading notes")):
        if id(row) not in matches:
            continue
        piece, origin = matches[id(row)]
        if piece and row.guid and piece.item.startswith(f"{row.note.id}/"):
            placer.report.unchanged += 1  # bare fields would make a poorer card than its templates did
        else:
            placer.place(row, piece, origin)


def _known(placer: Placer, row: Incoming) -> Piece | None:
    """The note that Anki's guid, or our own export, names."""
    if row.guid:
        pieces = placer.by_guid(row.guid)
        return next((piece for piece in pieces if piece.item == id_from_guid(row.guid)), next(iter(pieces), None))
    if not row.deck or placer.chosen not in (None, row.deck):
        return None
    shelf = placer.change.shelf
    once_there = [piece for piece in shelf.ever_named(row.note.id) if shelf.was_in(piece, row.deck, row.note.id)]
    there = placer.at(row.deck, row.note.id)
    candidates = sorted({*once_there, *filter(None, [there])}, key=lambda piece: (piece.gone, piece != there))
    if len(candidates) > 1:  # the id has been used again, so the text has to say which card was exported
        sides = {row.note.front, row.note.back} - {""}
        candidates.sort(key=lambda piece: not any({note.front, note.back} & sides for note in placer.history(piece)))
    return next(iter(candidates), None)


def _namesakes(placer: Placer, deck: str, name: str) -> Iterator[Piece]:
    for number in count(1):
        piece = placer.at(deck, name if number == 1 else f"{name[:190]}-{number}")
        if piece is None:
            return
        yield piece


def _matched(
    placer: Placer,
    rows: list[Incoming],
    from_this_file: list[tuple[Piece, Origin]],
    namesakes: list[Piece],
    claimed: set[Key],
) -> list[tuple[Incoming, Piece | None]]:
    """The rows of one name, each with its card. Surer matches are made first."""
    if not from_this_file and not namesakes:
        return [(row, None) for row in rows]
    found: dict[int, Piece] = {}

    def claim(offers: list[tuple[Hashable, Piece]], wanted: Likeness) -> None:
        waiting: dict[Hashable, deque[Piece]] = defaultdict(deque)
        for likeness, piece in offers:
            if likeness != "" and piece.key not in claimed:
                waiting[likeness].append(piece)
        for index, row in enumerate(rows):
            if index not in found and (pieces := waiting.get(wanted(row.note))):
                found[index] = pieces.popleft()
                claimed.add(found[index].key)

    def claim_alike(pieces: list[Piece], likeness: Likeness) -> None:
        if len(found) < len(rows):
            claim([(likeness(note), piece) for piece in pieces if (note := placer.note_of(piece))], likeness)

    ours = sorted((piece for piece, _origin in from_this_file), key=lambda piece: (piece.gone, piece.place))
    claim([(origin.seen, piece) for piece, origin in from_this_file], fingerprint)
    claim_alike(ours, lambda note: note.back)
    claim_alike(namesakes, lambda note: (note.front, note.back))
    claim_alike(ours, lambda _note: True)
    if rows[0].note.id:
        claim_alike(namesakes, lambda note: note.front)
        claim_alike(namesakes, lambda note: note.back)
    if placer.overwrite:
        claim_alike(namesakes, lambda _note: True)
    if any(not piece.gone and piece.key not in claimed and piece not in ours for piece in namesakes):
        for index in set(range(len(rows))) - set(found):
            placer.report.remark(BESIDE, rows[index].note.front[:30])
    return [(row, found.get(index)) for index, row in enumerate(rows)]
