"""Recording revisions. Whatever they replace or remove is kept, under a number that brings it back."""

from collections import defaultdict
from collections.abc import Iterable

from ...course.fields import evened, lost_fields
from ...course.pieces import WHOLE, is_card
from ..aliases import SAME, Aliases, target_of
from ..log import Key, Store
from .result import ChangeResult
from .revisions import ADD, EDIT, Piece, Revision, Shift, folded_piece, revisions_between
from .shelf import Shelf

EARLIER = "earlier"  # the cause of a change that holds texts which had been replaced before they arrived


class Batch:
    """Use it inside one transaction, and `close` it."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.shelf = Shelf(store)
        self.shifts: dict[Key, Shift] = {}
        self._given_up: set[Key] = set()
        self._passed_over: dict[Key, list[Piece]] = defaultdict(list)

    def apply(self, revisions: Iterable[Revision]) -> None:
        """Those that the store has are skipped."""
        arriving: dict[Key, list[Revision]] = defaultdict(list)
        aliases = Aliases(self.store.db)
        unions = []
        for revision in revisions:
            key = revision[:2]
            if revision.action == SAME:
                unions.append(revision)
            elif aliases and (standing := aliases.standing(key)) != key:
                arriving[standing].append(Revision._make((*standing, *revision[2:])))
            else:
                arriving[key].append(revision)
        rows: list[Revision] = []
        pieces = []
        stored = self.store.db.rows_under("revisions", arriving)
        for key, its in arriving.items():
            known = list(map(Revision._make, stored.pop(key, ())))
            if known or len(its) > 1 or its[0].action != ADD:
                its = sorted({*its} - {*known})
                after = self._refold(key, known, its)
            else:  # nearly every piece of a large import
                first = its[0]
                after = Piece(*key, first.path, first.name, first.place, first.text, 0, first.seq)
                self.shifts[key] = Shift(None, after)
            rows += its
            if after:
                pieces.append(after)
        self.store.db.insert("INSERT INTO revisions", rows)
        self.store.db.insert("REPLACE INTO pieces", pieces)
        self.store.changed |= bool(rows)
        for union in unions:
            self.unite(union[:2], target_of(union.fields), union.path)

    def set(self, piece: Piece) -> None:
        """Make one piece as given, now."""
        self.apply(revisions_between(self.shelf.piece(piece.key), piece, self.store.now))

    def unite(self, one: Key, other: Key, path: str = "") -> None:
        """They are one card, with the revisions and the events of both, now and in whatever arrives later."""
        db = self.store.db
        aliases = Aliases(db)
        kept, given_up = sorted(map(aliases.standing, (one, other)))
        if kept == given_up:
            return
        piece = self.shelf.piece(given_up)
        revisions = self.shelf.revisions(given_up)
        if piece:
            before = self.shifts[given_up].before if given_up in self.shifts else piece
            self.shifts[given_up] = Shift(before, piece._replace(gone=1))
            self._given_up.add(given_up)
            path = piece.path
        self._passed_over.pop(given_up, None)
        for table in ("revisions", "pieces"):
            db.execute(f"DELETE FROM {table} WHERE scope = ? AND item = ?", given_up)
        db.execute("UPDATE kept SET scope = ?, item = ? WHERE scope = ? AND item = ?", (*kept, *given_up))
        path = path or next(each.path for each in self.shelf.revisions(kept))
        db.insert("INSERT INTO revisions", [Revision(*given_up, 0, SAME, path, given_up[1], 0, "", "\n".join(kept))])
        self.apply(revisions)
        self.store.refile(given_up)

    def moved_or_changed(self) -> list[Shift]:
        return [shift for shift in self.shifts.values() if _state(shift.before) != _state(shift.after)]

    def close(self, cause: str, source: str = "") -> ChangeResult:
        outcome = ChangeResult(self.moved_or_changed())
        present = {evened(after.text) for _before, after in outcome.shifts if _stands_alone(after)}
        for before, after in outcome.shifts:
            if before is None or before.gone or after.key in self._given_up:
                continue
            if after.gone and evened(before.text) and evened(before.text) not in present:
                outcome.removed.append(before)
            elif not after.gone and _loses(before, after):
                outcome.replaced.append(before)
            if not after.gone and before.path != after.path:
                outcome.moved.append(after)
        if cause and (outcome.removed or outcome.replaced):
            kept = [*(piece._replace(gone=1) for piece in outcome.removed), *outcome.replaced]
            outcome.number = keep(self.store, cause, source, kept)
        outcome.passed_over = self._keep_passed_over(source)
        return outcome

    def _refold(self, key: Key, known: list[Revision], fresh: list[Revision]) -> Piece | None:
        after = folded_piece([*known, *fresh]) if fresh else None
        if after is None:
            return None
        before = self.shifts[key].before if key in self.shifts else self.shelf.piece(key)
        self.shifts[key] = Shift(before, after)
        met = {"", *(evened(revision.text) for revision in known)}
        for revision in fresh:
            if evened(revision.text) not in met and (revision.fields or revision.action != EDIT):
                met.add(evened(revision.text))
                self._note_if_passed_over(revision, after)
        return after

    def _note_if_passed_over(self, revision: Revision, after: Piece) -> None:
        piece = Piece(*after.key, revision.path, revision.name, revision.place, revision.text, after.gone)
        if revision.action == EDIT and not after.gone:
            lost = bool({*lost_fields(piece.text, after.text)} & {*revision.fields.split("\n")})
        else:
            lost = bool(after.gone) or _loses(piece, after)
        if lost:
            self._passed_over[after.key].append(piece)

    def _keep_passed_over(self, source: str) -> list[Piece]:
        """A change holds one text of a piece, so several go into as many changes, the latest texts together."""
        depth = max(map(len, self._passed_over.values()), default=0)
        layers: list[list[Piece]] = [[] for _layer in range(depth)]
        for texts in self._passed_over.values():
            for layer, piece in zip(layers, reversed(texts), strict=False):
                layer.append(piece)
        for layer in reversed(layers):
            keep(self.store, EARLIER, source, layer)
        return [piece for layer in layers for piece in layer]


def keep(store: Store, cause: str, source: str, pieces: list[Piece]) -> int:
    number = store.db.execute("INSERT INTO changes VALUES (NULL, ?, ?, ?)", (store.now, cause, source)).lastrowid
    store.db.insert("INSERT INTO kept", ((number, *each[:7]) for each in pieces))
    return number or 0


def _state(piece: Piece | None) -> tuple[object, ...] | None:
    return None if piece is None or piece.gone else piece[2:6]


def _stands_alone(piece: Piece) -> bool:
    """Such a piece does not move. It is removed from one file and added to another, and nothing is lost."""
    return not piece.gone and not is_card(piece.name)


def _loses(before: Piece, after: Piece) -> bool:
    if evened(before.text) in ("", evened(after.text)):
        return False
    return before.name.startswith(WHOLE) or bool({*lost_fields(before.text, after.text)} - {"id"})
