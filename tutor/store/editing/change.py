"""Changing the learner's files. A change is planned first, and then happens whole or not at all."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ...course.editing import head_toml
from ...course.fields import ended_like
from ...course.library import stamp_of
from ...course.pieces import HEAD, is_deck
from ...errors import UserError
from ...i18n import _
from ...toml_file import MAX_BYTES, parse_toml
from ..indexing import Parsed, index_changes
from ..log import Key, Store
from ..schema import FILE_NAME
from ..texts.batch import Batch
from ..texts.collisions import settle_collisions
from ..texts.result import ChangeResult
from ..texts.revisions import ERA, HEAD_PLACE, REMOVE, SEEN, Piece, Revision, next_seq, revisions_between
from ..texts.shelf import Shelf, check_intact
from ..texts.swap import settle, swap
from ..workspace import Workspace


class Change:
    """`cause` and `source` say, in the list of what is kept, what made it."""

    def __init__(self, workspace: Workspace, cause: str, source: str = "") -> None:
        workspace.sync()
        self.workspace = workspace
        self.store = workspace.store
        self.shelf = Shelf(self.store)
        self.cause = cause
        self.source = os.fsencode(source).decode(errors="replace")
        self.revisions: list[Revision] = []
        self.parsed = Parsed()
        self.outcome = ChangeResult()
        self._now = self.store.now
        self._planned_at = _last_revision(self.store)
        self._ends: dict[str, tuple[float, str]] = {}  # each file's last place, and its line ending
        self._set: set[Key] = set()

    def set(self, old: Piece | None, new: Piece, origin: str = "", source: str = "") -> None:
        """`origin` is what an import saw in its `source`."""
        if old:
            self._set.add(old.key)
        revisions = revisions_between(old, new, self._now)
        if origin:
            if not revisions:
                revisions.append(Revision(*new.key, next_seq(new.seq, self._now), SEEN, new.path, new.name, new.place))
            revisions[-1] = Revision(*revisions[-1][:-2], source, origin)
        self.revisions += revisions

    def remove(self, piece: Piece) -> None:
        self.set(piece, piece._replace(gone=1))

    def at_end(self, key: Key, path: str, name: str, text: str, title: str = "") -> Piece:
        """A piece placed after the last of a deck, which is started with `title` if there is none."""
        if path not in self._ends:
            self._ends[path] = self._open_end(path, title)
        place, newline = self._ends[path]
        self._ends[path] = place + 1, newline
        return Piece(*key, path, name, place + 1, ended_like(text, newline))

    def commit(self) -> ChangeResult:
        with self.committing():
            pass
        return self.outcome

    @contextmanager
    def committing(self, merging: bool = False, last: Callable[[], None] | None = None) -> Iterator[Batch]:
        """Record the plan, then whatever the block adds, then write the files.

        If `merging`, pieces may have come to share an address. `last` runs just before the commit.
        """
        store = self.store
        try:
            with store.transaction():
                settle(store)
                if _last_revision(store) != self._planned_at:
                    raise UserError(_("Your cards were changed meanwhile, so nothing was done. Try again."))
                batch = Batch(store)
                batch.apply(self.revisions)
                self.revisions = []
                yield batch
                if merging:
                    settle_collisions(batch)
                self._write(batch)
                if last:
                    last()
        finally:
            settle(store)
        self.workspace.sync()

    def _open_end(self, path: str, title: str) -> tuple[float, str]:
        ending = self.shelf.ending(path)
        if not ending:
            head = self.shelf.at(path, HEAD)
            self.set(head, Piece(path, HEAD, path, HEAD, HEAD_PLACE, head_toml(title)))
            return -1, "\n"
        last = ending[0]
        newline = "\r\n" if any("\r\n" in piece.text for piece in ending) else "\n"
        if last.text and not last.text.endswith(2 * newline) and last.key not in self._set:
            spaced = last._replace(text=last.text.rstrip() + 2 * newline)
            self.revisions += revisions_between(last, spaced, last.seq % ERA)
        return max(last.place, -1), newline

    def _write(self, batch: Batch) -> None:
        store = self.store
        pieces = (piece for shift in batch.moved_or_changed() for piece in shift if piece and not piece.gone)
        texts = {path: self._text(batch, path) for path in sorted({piece.path for piece in pieces})}
        stamps = {path: self._checked_stamp(path) for path in texts}
        _check_names(store, texts)
        if texts:
            swap(store, dict(sorted(texts.items(), key=lambda item: item[1] is not None)))  # removals first
        self.outcome = batch.close(self.cause, self.source)
        for path, text in texts.items():
            store.db.execute("DELETE FROM files WHERE path = ?", (path,))
            if text is None:
                self.outcome.files_removed += 1
                continue
            store.db.execute("INSERT INTO files VALUES (?, ?, NULL)", (path, stamp_of(store.folder / path)))
            self.outcome.files_added += stamps[path] is None
            self.outcome.files_updated += stamps[path] is not None
        texts.clear()
        index_changes(store, self.outcome.shifts, stamps, self.parsed)
        self.parsed = Parsed()  # what follows may need the memory

    def _text(self, batch: Batch, path: str) -> str | None:
        text, outdated = self.shelf.text(path)
        for whole in outdated:
            # A deck here that does not parse is refused: its owner is in the middle of an edit.
            if is_deck(path) and whole.key not in batch.shifts:
                parse_toml(whole.text, self.store.folder / path)
            batch.apply([Revision(*whole.key, whole.seq + 1, REMOVE, path, whole.name, whole.place)])
        check_intact(text or "")
        if text and len(text.encode()) > MAX_BYTES:
            message = _("{path} would be over {size} MB, so nothing was changed. Split the deck.")
            raise UserError(message.format(path=path, size=MAX_BYTES // 10**6))
        return text

    def _checked_stamp(self, path: str) -> str | None:
        """Only a file that is just as it was read may be replaced. None if there is no file."""
        file = self.store.folder / path
        rows = self.store.db.execute("SELECT stamp, fault FROM files WHERE path = ?", (path,)).fetchall()
        stamp, fault = rows[0] if rows else (None, None)
        if fault:
            raise UserError(fault)
        if stamp and stamp != stamp_of(file):
            raise _edited_meanwhile(file)
        return stamp and str(stamp)


def _edited_meanwhile(file: Path) -> UserError:
    return UserError(_("{path} was edited meanwhile, so nothing was changed. Try again.").format(path=file))


def _last_revision(store: Store) -> int:
    return int(store.value("SELECT coalesce(max(rowid), 0) FROM revisions"))


def _check_names(store: Store, texts: dict[str, str | None]) -> None:
    """A new file must be one that this system can name, and must not turn out to be a file that is there."""
    known = {path for (path,) in store.db.execute("SELECT path FROM files")}
    ignores_case = (store.folder / FILE_NAME.upper()).exists()
    taken = {path.casefold(): path for path in known if texts.get(path, "") is not None}
    for path in texts.keys() - known:
        try:
            os.fsencode(path)
        except UnicodeEncodeError:
            message = _("This locale cannot name the file {path}, so nothing was changed. Set LC_ALL=C.UTF-8.")
            raise UserError(message.format(path=path)) from None
        if ignores_case and (other := taken.setdefault(path.casefold(), path)) != path:
            message = _("{path} and {other} are one file on this disk, so nothing was changed. Rename one of them.")
            raise UserError(message.format(path=path, other=other))
        if os.path.lexists(store.folder / path) and not ignores_case:
            raise _edited_meanwhile(store.folder / path)
