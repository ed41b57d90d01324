"""Looking up pieces and their revisions in the store."""

import sqlite3
from collections.abc import Container, Iterator
from itertools import count

from ...course.naming import digest, numbered_id
from ...course.pieces import WHOLE, is_card, joined, parsed, whole_name
from ..aliases import Aliases
from ..log import OF_NOTE, Key, Store
from .revisions import Piece, Revision, deck_of

_PARTS = f"path = ? AND gone = 0 AND name NOT GLOB '{WHOLE}*'"
IN_ORDER = "FROM pieces WHERE path = ? AND gone = 0 ORDER BY place, name"


def marked_key(deck: str, name: str, mark: str, attempt: int = 0) -> Key:
    return f"{deck}:{digest(mark, attempt, size=3)}", name


def check_intact(text: str) -> None:
    """No text with a zero byte is ever recorded, so one in the store is damage, and must not spread."""
    if "\0" in text:
        raise sqlite3.DatabaseError("a text has been zeroed")


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store

    def where(self, condition: str, *parameters: object) -> list[Piece]:
        return list(map(Piece._make, self._store.db.execute(f"SELECT * FROM pieces WHERE {condition}", parameters)))

    def piece(self, key: Key) -> Piece | None:
        row = self._store.db.execute("SELECT * FROM pieces WHERE scope = ? AND item = ?", key).fetchone()
        return row and Piece._make(row)

    def at(self, path: str, name: str) -> Piece | None:
        """The piece that is there, or else the last that was removed from there."""
        found = self.where("name = ? AND path = ?", name, path)
        return max(found, key=lambda piece: (not piece.gone, piece.seq), default=None)

    def live(self, path: str) -> list[Piece]:
        return list(map(Piece._make, self._store.db.execute(f"SELECT * {IN_ORDER}", (path,))))

    def ending(self, path: str) -> list[Piece]:
        """A deck's last two pieces, the very last first."""
        return self.where(f"{_PARTS} ORDER BY place DESC LIMIT 2", path)

    def unfinished_edits(self) -> list[Piece]:
        """The whole texts of decks that once parsed, and now do not."""
        wholes = self.where("name >= ?1 AND name < ?1 || '~' AND NOT gone", WHOLE)
        return [whole for whole in wholes if self.ending(whole.path) and parsed(whole.text) is None]

    def born_as(self, prefix: str) -> list[Piece]:
        """Those whose first id starts so, the live ones first."""
        return self.where("item >= ?1 AND item < ?1 || char(1114111) ORDER BY gone, seq", prefix)

    def ever_named(self, name: str) -> list[Piece]:
        """The pieces that have had this name, in any file."""
        moved = "SELECT item, scope FROM revisions WHERE name = ?1 AND name != item"
        return list({*self.where("item = ?", name), *self.where(f"(item, scope) IN ({moved})", name)})

    def was_in(self, piece: Piece, deck: str, name: str) -> bool:
        return any((deck_of(each.path), each.name) == (deck, name) for each in self.revisions(piece.key))

    def revisions(self, key: Key) -> list[Revision]:
        rows = self._store.db.execute("SELECT * FROM revisions WHERE scope = ? AND item = ?", key)
        return sorted(map(Revision._make, rows))

    def unknown(self, revisions: list[Revision]) -> list[Revision]:
        stored = self._store.db.rows_under("revisions", {revision[:2] for revision in revisions})
        known = {row for rows in stored.values() for row in rows}
        return [revision for revision in revisions if revision not in known]

    def all_revisions(self) -> Iterator[Revision]:
        """Each piece's together."""
        return map(Revision._make, self._store.db.execute("SELECT * FROM revisions ORDER BY item, scope"))

    def paths(self) -> list[str]:
        return [path for (path,) in self._store.db.execute("SELECT DISTINCT path FROM pieces WHERE gone = 0")]

    def is_studied(self, key: Key) -> bool:
        """Whether any of the note's cards has events."""
        return bool(self._store.db.execute(f"SELECT 1 FROM events WHERE {OF_NOTE} LIMIT 1", key).fetchall())

    def fresh_key(self, path: str, name: str, mark: str = "") -> Key:
        """A new card's key is its deck and id, and a `mark` of its text.

        The mark keeps apart two cards that get one id on two machines. It is left off where the plain key has events.
        """
        if not is_card(name):
            return path, name
        plain = deck_of(path), name
        if (
            self.piece(plain) is None
            and Aliases(self._store.db).standing(plain) == plain
            and (not mark or self.is_studied(plain))
        ):
            return plain
        keys = (marked_key(*plain, mark, attempt) for attempt in count())
        return next(key for key in keys if not self.revisions(key))

    def free_name(self, path: str, name: str, taken: Container[str] = ()) -> str:
        """`name`, with a number if it is `taken` or a card in the file has it."""
        names = (numbered_id(name, number) for number in count(1))
        in_use = "name = ? AND path = ? AND +gone = 0"
        return next(each for each in names if each not in taken and not self.where(in_use, each, path))

    def text(self, path: str) -> tuple[str | None, list[Piece]]:
        """The file's text, or None if it has no pieces; and the whole texts that its pieces have outdated."""
        wholes = self.where("name >= ?1 AND name < ?1 || '~' AND +path = ?2 AND NOT gone", WHOLE, path)
        query = f"SELECT text FROM pieces WHERE {_PARTS} ORDER BY place, name"
        texts = [text for (text,) in self._store.db.execute(query, (path,))]
        text = joined(texts)
        standing = [whole for whole in wholes if whole.name == whole_name(text)]
        outdated = [whole for whole in wholes if whole not in standing]
        if standing:
            return standing[0].text, outdated
        return (text if texts else None), outdated

    def line_of(self, path: str, name: str) -> int:
        """The line on which a card starts; 1 if the file is not written as its pieces are."""
        line = 1
        for each, text in self.names_and_texts(path):
            if each == name:
                return line + text.count("\n", 0, text.find("[["))
            line += text.count("\n")
        return 1

    def names_and_texts(self, path: str) -> list[tuple[str, str]]:
        return self._store.db.execute(f"SELECT name, text {IN_ORDER}", (path,)).fetchall()
