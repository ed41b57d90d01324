"""Two pieces at one address, as when a card was moved on one machine to where another machine had added one."""

from ...course.pieces import card_value
from .batch import Batch
from .revisions import ADD, MOVE, REMOVE, Piece, Revision


def settle_collisions(batch: Batch) -> None:
    """The revisions that this makes depend on the pieces alone, so every machine makes the same ones."""
    arrived = {after.path for _before, after in batch.shifts.values() if not after.gone}
    for path in sorted(arrived):
        query = "SELECT name FROM pieces WHERE path = ? AND gone = 0 GROUP BY name HAVING count(*) > 1"
        for (name,) in batch.store.db.execute(query, (path,)).fetchall():
            pieces = batch.shelf.where("name = ? AND path = ? AND NOT gone", name, path)
            oldest, *others = sorted(pieces, key=lambda piece: (batch.shelf.revisions(piece.key)[0].seq, piece.key))
            for other in others:
                if _are_one(batch, oldest, other):
                    _unite(batch, oldest, other)
                else:
                    free = batch.shelf.free_name(path, name)
                    batch.apply([Revision(*other.key, other.seq + 1, MOVE, path, free, other.place)])


def _are_one(batch: Batch, one: Piece, other: Piece) -> bool:
    """They have had the same front. Rows of two spreadsheets need the same back too, as a front may be their id."""
    histories = [batch.shelf.revisions(piece.key) for piece in (one, other)]
    sources = {revision.source for history in histories for revision in history} - {""}
    keys = ["front", "back"] if len(sources) > 1 else ["front"]
    ours, theirs = (
        {repr([card_value(revision.text, key) for key in keys]) for revision in history if revision.text}
        for history in histories
    )
    return bool(ours & theirs)


def _unite(batch: Batch, kept: Piece, other: Piece) -> None:
    """They are one card. It has the later text, and both histories."""
    batch.apply(
        [
            Revision(*kept.key, other.seq, ADD, kept.path, kept.name, kept.place, other.text),
            Revision(*other.key, other.seq + 1, REMOVE, other.path, other.name, other.place),
        ]
    )
    batch.hand_over(other.key, kept.key)
