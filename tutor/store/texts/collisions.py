"""After a merge: one card under two keys, or two cards at one address."""

from collections.abc import Container

from ...course.pieces import card_value, is_card
from ..log import Key
from .batch import Batch
from .first_format import FROM_ANKI
from .revisions import MOVE, Piece, Revision


def unite_twins(batch: Batch, theirs: Container[Key]) -> None:
    """Cards that both machines began, each without knowing of the other's. `theirs` are the keys in the archive."""
    arrived = {key: after for key, (before, after) in batch.shifts.items() if before is None and is_card(after.name)}
    shared = batch.store.db.execute("SELECT item FROM pieces GROUP BY item HAVING count(*) > 1").fetchall()
    for item in {item for (item,) in shared} & {item for _scope, item in arrived}:
        pieces = batch.shelf.where("item = ?", item)
        ours = [piece for piece in pieces if piece.key not in theirs and piece.key not in arrived]
        for piece in (piece for piece in pieces if piece.key in arrived):
            if twin := next((each for each in ours if _began_alike(batch, each, piece)), None):
                ours.remove(twin)
                batch.unite(twin.key, piece.key)


def adopt_stray_events(batch: Batch) -> None:
    """Events under a bare deck and id, as the first format has them, belong to the card that is there."""
    strays = batch.store.db.execute("SELECT scope, item FROM cards WHERE deck IS NULL").fetchall()
    for deck, name in {(scope, item.partition("#")[0]) for scope, item in strays}:
        there = batch.shelf.at(f"cards/{deck}.toml", name)
        if there and batch.shelf.piece((deck, name)) is None and there.scope.startswith(f"{deck}:"):
            batch.unite(there.key, (deck, name))


def settle_collisions(batch: Batch) -> None:
    """The revisions that this makes depend on the pieces alone, so every machine makes the same ones."""
    arrived = {after.path for _before, after in batch.shifts.values() if not after.gone}
    for path in sorted(arrived):
        query = "SELECT name FROM pieces WHERE path = ? AND gone = 0 GROUP BY name HAVING count(*) > 1"
        for (name,) in batch.store.db.execute(query, (path,)).fetchall():
            while len(pieces := batch.shelf.where("name = ? AND path = ? AND NOT gone", name, path)) > 1:
                oldest, other, *_rest = sorted(pieces, key=lambda piece: (_first_seq(batch, piece), piece.key))
                if _are_one(batch, oldest, other):
                    batch.unite(oldest.key, other.key)
                else:
                    free = batch.shelf.free_name(path, name)
                    batch.apply([Revision(*other.key, other.seq + 1, MOVE, path, free, other.place)])
    # A united card may have taken up a later move, to an address that has not been looked at.
    if {after.path for _before, after in batch.shifts.values() if not after.gone} - arrived:
        settle_collisions(batch)


def _first_seq(batch: Batch, piece: Piece) -> int:
    return batch.shelf.revisions(piece.key)[0].seq


def _sources(batch: Batch, piece: Piece) -> set[str]:
    return {revision.source for revision in batch.shelf.revisions(piece.key)} - {""}


def _began_alike(batch: Batch, one: Piece, other: Piece) -> bool:
    """From one of Anki's notes, or with one front in one deck."""
    if FROM_ANKI in _sources(batch, one) & _sources(batch, other) and one.item.startswith(f"{FROM_ANKI}:"):
        return True
    return one.scope.partition(":")[0] == other.scope.partition(":")[0] and _are_one(batch, one, other)


def _are_one(batch: Batch, one: Piece, other: Piece) -> bool:
    """They have had the same front. Rows of two spreadsheets need the same back too, as a front may be their id."""
    keys = ["front", "back"] if len(_sources(batch, one) | _sources(batch, other)) > 1 else ["front"]

    def texts(piece: Piece) -> set[str]:
        revisions = batch.shelf.revisions(piece.key)
        return {repr([card_value(revision.text, key) for key in keys]) for revision in revisions if revision.text}

    return bool(texts(one) & texts(other))
