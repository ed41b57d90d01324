"""A connection to the store that waits for a lock aloud, and in short turns, so that ctrl+c is heard."""

import os
import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from ..i18n import _

TURN_SECONDS = 0.1
QUIET_SECONDS = 1.5
ROWS_AT_ONCE = 60  # an old SQLite takes 999 values


class Patience(NamedTuple):
    seconds: float = 120
    tell: Callable[[str], None] | None = None


USUAL = Patience()


class Connection(sqlite3.Connection):
    patience = USUAL

    def execute(self, query: str, parameters: Any = (), /) -> sqlite3.Cursor:
        started = 0.0
        tell = self.patience.tell
        while True:
            try:
                return super().execute(query, parameters)
            except sqlite3.OperationalError as error:
                started = started or time.monotonic()
                waited = time.monotonic() - started
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or waited >= self.patience.seconds:
                    raise
            time.sleep(0.01)
            if tell and waited > QUIET_SECONDS:
                tell(_("Waiting for another statlearn, which may be suspended, to finish. ctrl+c gives up."))
                tell = None

    def insert(self, start: str, rows: Iterable[Sequence[object]], end: str = "") -> None:
        """`start` VALUES ... `end`, with many rows a statement, which takes half the time of one each."""
        # A failure ends the whole transaction, so the statement needs no journal of its own, which would be a file.
        start = start.replace("INSERT INTO", "INSERT OR FAIL INTO")
        waiting = iter(rows)
        while chunk := list(islice(waiting, ROWS_AT_ONCE)):
            self.execute(f"{start} {_values(len(chunk), len(chunk[0]))} {end}", list(chain.from_iterable(chunk)))

    def rows_under(self, table: str, keys: Iterable[tuple[str, str]]) -> dict[tuple[str, str], list[Any]]:
        """The rows of `table` by their scope and item, for those of `keys` that have any."""
        found = defaultdict(list)
        waiting = iter(keys)
        while chunk := list(islice(waiting, 8 * ROWS_AT_ONCE)):
            query = f"""SELECT scope, item, {table}.* FROM ({_values(len(chunk), 2)})
                        CROSS JOIN {table} ON scope = column1 AND item = column2"""
            for row in self.execute(query, list(chain.from_iterable(chunk))):
                found[row[:2]].append(row[2:])
        return found


@cache
def _values(rows: int, columns: int) -> str:
    return "VALUES " + ", ".join([f"({', '.join('?' * columns)})"] * rows)


def connect(path: Path, patience: Patience = USUAL) -> Connection:
    """A new file is its owner's alone, and SQLite gives its journal the same mode."""
    if not path.exists():  # closing a second descriptor would drop this process's locks on the file
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    # The default rollback journal, since WAL does not work on the network drives that hold many home folders.
    db = sqlite3.connect(path, timeout=TURN_SECONDS, isolation_level=None, factory=Connection)
    db.patience = patience
    db.execute("PRAGMA cell_size_check = ON")  # so that a damaged page is an error, and not a wrong row
    return db
