"""Every note's words as one string, which is searched several times as fast as SQLite can scan its rows."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from ...i18n import language
from ..log import Store


class WordIndex:
    def __init__(self, store: Store) -> None:
        query = "SELECT rowid, CAST(words AS BLOB) FROM notes NOT INDEXED WHERE language = ?"
        rows = [row for edition in ("", language()) for row in store.db.execute(query, (edition,))]
        self._rowids = [rowid for rowid, _words in rows]
        self._starts = [0, *accumulate(len(words) + 1 for _rowid, words in rows)]
        self._text = b"\n".join(words for _rowid, words in rows)
        self._first_notes: dict[bytes, int] = {}

    def matches(self, words: Sequence[str]) -> Iterator[int]:
        """The rowids of the notes that hold every word. Each word in turn jumps to its next note, until all agree."""
        needles = [word.encode(errors="replace") for word in words]
        note = max(map(self._first_note, needles))
        agreeing = 0
        while note < len(self._rowids):
            for needle in needles:
                if (found := self._text.find(needle, self._starts[note])) < 0:
                    return
                if found >= self._starts[note + 1]:
                    note = bisect_right(self._starts, found) - 1
                    agreeing = 0
                agreeing += 1
                if agreeing == len(needles):
                    yield self._rowids[note]
                    note = note + 1
                    agreeing = 0
                    break

    def _first_note(self, needle: bytes) -> int:
        """Remembered, so that a word being typed is searched for from where its beginning was first found."""
        if needle not in self._first_notes:
            found = self._text.find(needle, self._starts[self._first_notes.get(needle[:-1], 0)])
            self._first_notes[needle] = len(self._rowids) if found < 0 else bisect_right(self._starts, found) - 1
        return self._first_notes[needle]


def word_index(store: Store) -> WordIndex:
    """Kept until a content file or the language changes."""
    return _built(store, language(), store.value("SELECT group_concat(name || language || stamp) FROM units"))


@lru_cache(maxsize=1)
def _built(store: Store, _language: str, _stamps: str) -> WordIndex:
    return WordIndex(store)
