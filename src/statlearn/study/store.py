"""The progress store: one SQLite file holding the event log, and the states that it implies."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

from statlearn.errors import UserError
from statlearn.i18n import _
from statlearn.paths import write_whole
from statlearn.study import schema
from statlearn.study.days import study_day
from statlearn.study.events import ANSWER, Event, in_force
from statlearn.study.state import CardState, StepState, card_state, step_state

FILE_NAME = "progress.sqlite3"
BUSY_SECONDS = 120
CACHE_KILOBYTES = 48_000  # a ceiling, which only an import or a search of many cards comes near
# The order of new cards. Misses come before these two, at 0 to 2: the surer, the sooner.
FROM_LESSON, OWN = 3, 4

CARD_COLUMNS = ", ".join(CardState._fields)
_INSERT_EVENT = f"INSERT OR IGNORE INTO events VALUES ({', '.join('?' * len(Event._fields))})"
_SAVE_CARD = f"""
    INSERT INTO cards (deck, id, {CARD_COLUMNS}) VALUES (?, ?, {", ".join("?" * len(CardState._fields))})
    ON CONFLICT (deck, id) DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in CardState._fields)}"""
_RANK_CARDS = f"""
    UPDATE cards SET rank = coalesce(
        (SELECT {FROM_LESSON} - missed FROM steps WHERE lesson = cards.deck AND missed
            AND steps.id = CASE WHEN cards.id GLOB '*#missed' THEN cards.step ELSE cards.id || '#card' END),
        (SELECT {FROM_LESSON} FROM steps WHERE lesson = cards.deck AND passed
            AND steps.id = cards.step AND cards.id NOT GLOB '*#missed'))
    WHERE deck = ? AND step IS NOT NULL"""


class Store:
    """Wrap all use in `faults.guarded`, which turns SQLite's errors into one clear line."""

    def __init__(self, folder: Path, day_starts_at: int = 4, clock: Callable[[], float] = time.time) -> None:
        self.folder, self.day_starts_at, self.clock = folder, day_starts_at, clock
        self.changed = False
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # The default rollback journal, since WAL does not work on the network drives that hold many home folders.
        self.db = sqlite3.connect(folder / FILE_NAME, timeout=BUSY_SECONDS, isolation_level=None)
        try:
            self.db.execute(f"PRAGMA cache_size = -{CACHE_KILOBYTES}")
            self._migrate()
            self._write_files()
        except BaseException:
            self.db.close()
            raise

    def close(self) -> None:
        self.db.close()

    @property
    def today(self) -> int:
        return study_day(self.clock(), self.day_starts_at)

    def value(self, query: str, *parameters: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.db.execute(query, parameters).fetchall()
        return rows[0][0] if rows else None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All on disk when the outermost block ends, or none of it."""
        if self.db.in_transaction:
            yield
            return
        self.db.execute("BEGIN IMMEDIATE")
        try:
            yield
            self.db.execute("COMMIT")
        finally:
            self.db.rollback()

    def append(self, kind: str, scope: str, item: str, **fields: Any) -> Event:
        """Record something that happens now."""
        with self.transaction():
            now = self.clock()
            milliseconds, day = int(now * 1000), fields.pop("day", study_day(now, self.day_starts_at))
            seq = max(milliseconds, self.value("SELECT seq FROM clock") + 1)
            event = Event(seq, os.urandom(12).hex(), milliseconds, day, kind, scope, item, **fields)
            self.merge([event])
        return event

    def merge(self, events: Iterable[Event]) -> int:
        """Add the events that the log lacks, and return how many. Memory does not grow with their number."""
        with self.transaction():
            last_row = self.value("SELECT coalesce(max(rowid), 0) FROM events")
            added = self.db.executemany(_INSERT_EVENT, events).rowcount
            if added > 0:
                self.changed = True
                self.db.execute(
                    "UPDATE clock SET seq = max(seq, (SELECT max(seq) FROM events WHERE rowid > ?))", (last_row,)
                )
                self._refresh_states(last_row)
        return max(added, 0)

    def commit_import(self, events: Iterable[Event], files: dict[str, str]) -> int:
        """Merge `events`, then write `files` (text by path under the folder): all of it or none, even if killed."""
        with self.transaction():
            added = self.merge(events)
            self.db.executemany("INSERT OR REPLACE INTO unwritten VALUES (?, ?)", files.items())
        self._write_files()
        return added

    def logged(self, scope: str, item: str) -> list[Event]:
        """All of a card's events, undone or not."""
        rows = self.db.execute("SELECT * FROM events WHERE scope = ? AND item = ? AND kind != 'answer'", (scope, item))
        return list(map(Event._make, rows))

    def events(self, scope: str, item: str) -> list[Event]:
        """A card's events that are in force, in order."""
        return in_force(self.logged(scope, item))

    def all_events(self) -> Iterator[Event]:
        return map(Event._make, self.db.execute("SELECT * FROM events ORDER BY seq, id"))

    def card(self, deck: str, card_id: str) -> CardState:
        rows = self.db.execute(f"SELECT {CARD_COLUMNS} FROM cards WHERE deck = ? AND id = ?", (deck, card_id))
        return next(map(CardState._make, rows.fetchall()), CardState())

    def steps(self, lesson: str) -> dict[str, StepState]:
        rows = self.db.execute("SELECT id, opened_seq, passed, missed, answer FROM steps WHERE lesson = ?", (lesson,))
        return {row[0]: StepState(*row[1:]) for row in rows}

    def rank_cards(self, lesson: str) -> None:
        """Let in the cards whose step has been passed, or missed."""
        self.db.execute(_RANK_CARDS, (lesson,))

    def _refresh_states(self, last_row: int) -> None:
        rows = self.db.execute(
            """SELECT events.* FROM (SELECT DISTINCT scope, item FROM events NOT INDEXED WHERE rowid > ?) AS touched
               CROSS JOIN events USING (scope, item)""",
            (last_row,),
        )
        lessons = set()
        for (scope, item), group in groupby(map(Event._make, rows), lambda event: (event.scope, event.item)):
            events = list(group)
            answers = [event for event in events if event.kind == ANSWER]
            if answers:
                lessons.add(scope)
                state = step_state(sorted(answers))
                self.db.execute("INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?)", (scope, item, *state))
            if len(answers) < len(events):
                self.db.execute(_SAVE_CARD, (scope, item, *card_state(in_force(events))))
        for lesson in lessons:
            self.rank_cards(lesson)

    def _write_files(self) -> None:
        if self.value("SELECT count(*) FROM unwritten"):
            with self.transaction():
                for path, text in self.db.execute("SELECT path, text FROM unwritten").fetchall():
                    write_whole(self.folder / path, text)
                self.db.execute("DELETE FROM unwritten")

    def _migrate(self) -> None:
        current = len(schema.MIGRATIONS)
        if (version := self.value("PRAGMA user_version")) == current:
            return
        if version > current:
            message = _("{path} was written by a newer statlearn, and is untouched. Upgrade statlearn to open it.")
            raise UserError(message.format(path=self.folder / FILE_NAME))
        from statlearn.study.backups import back_up, hold_latest

        back_up(self, "migration") if version else hold_latest(self.folder)
        with self.transaction():
            # Read again under the lock: another copy may have got here first.
            for script in schema.MIGRATIONS[self.value("PRAGMA user_version") :]:
                for statement in script.split(";\n"):
                    self.db.execute(statement)
            self.db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.db.execute(f"PRAGMA user_version = {current}")
