"""The progress store: one SQLite file holding the event log, and the states that it implies."""

import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Any

from ..errors import UserError
from ..i18n import _
from ..scheduling.days import study_day
from ..scheduling.events import ANSWER, REDATE, Event, in_force
from ..scheduling.state import CardState, StepState, card_state, step_state
from . import schema
from .aliases import Aliases
from .connection import USUAL, Patience, connect
from .schema import FILE_NAME

CACHE_KILOBYTES = 48_000  # a ceiling, which only an import or a search of many cards comes near
BATCH = 20_000
# The order of new cards. Misses come before these two, at 0 to 2: the surer, the sooner.
FROM_LESSON = 3
OWN = 4
CLOCK_SLACK_MS = 3_600_000  # two right clocks may differ by this much
DAYS_AHEAD = 7
MOST_MISDATED_DAYS = 14
NO_HORIZON = 10**7
# The rows of a note's cards, given its key: the id alone, or with such as #reverse. The range is for the index.
OF_NOTE = "scope = ?1 AND item BETWEEN ?2 AND ?2 || '$' AND substr(item, length(?2) + 1, 1) IN ('', '#')"

Key = tuple[str, str]  # what a card's events are logged under, for life
key_of = itemgetter(5, 6)  # of an event

CARD_COLUMNS = ", ".join(CardState._fields)
# A card's note has the id before its #, except that a missed step's note has all of it.
AT_ADDRESS = "cards.deck = ?1 AND note IN (?2, substr(?2, 1, instr(?2, '#') - 1)) AND cards.id = ?2"
UPDATE_STATE = "ON CONFLICT (scope, item) DO UPDATE SET " + ", ".join(f"{c} = excluded.{c}" for c in CardState._fields)
_RANK_CARDS = f"""
    UPDATE cards SET rank = coalesce(
        (SELECT {FROM_LESSON} - missed FROM steps WHERE lesson = cards.deck AND missed
            AND steps.id = CASE WHEN cards.id GLOB '*#missed' THEN cards.step ELSE cards.id || '#card' END),
        (SELECT {FROM_LESSON} FROM steps WHERE lesson = cards.deck AND passed
            AND steps.id = cards.step AND cards.id NOT GLOB '*#missed'))
    WHERE deck = ? AND note IS NOT NULL AND step IS NOT NULL"""
_DAY_REACHED = """
    SELECT max(day) FROM (
        SELECT day FROM events WHERE kind = 'grade' AND day BETWEEN ?1 + 1 AND ?1 + 2 AND time <= ?2
        UNION ALL SELECT day FROM events WHERE kind = 'answer' AND day BETWEEN ?1 + 1 AND ?1 + 2 AND time <= ?2)"""
_ANSWERS_AFTER = """
    SELECT * FROM events INDEXED BY answers_by_day WHERE kind = 'answer' AND day >= ?1 - 2 AND seq >= ?2
    UNION ALL SELECT * FROM events INDEXED BY redatings WHERE kind = 'redate'"""


class Store:
    """Wrap all use in `faults.guarded`, which turns SQLite's errors into one clear line."""

    def __init__(
        self,
        folder: Path,
        day_starts_at: int = 4,
        clock: Callable[[], float] = time.time,
        patience: Patience = USUAL,
    ) -> None:
        self.folder = folder
        self.day_starts_at = day_starts_at
        self.clock = clock
        self.changed = False
        self._keys: dict[Key, Key] = {}
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.db = connect(folder / FILE_NAME, patience)
        try:
            self.db.execute(f"PRAGMA cache_size = -{CACHE_KILOBYTES}")
            self._migrate()
        except BaseException:
            self.db.close()
            raise

    def close(self) -> None:
        self.db.close()

    @property
    def now(self) -> int:
        """UTC, in milliseconds."""
        return int(self.clock() * 1000)

    @property
    def today(self) -> int:
        """The study day. One that has been reached in a zone further east is not left by flying west."""
        local = study_day(self.clock(), self.day_starts_at)
        return self.value(_DAY_REACHED, local, self.now) or local

    @property
    def zone(self) -> int:
        return time.localtime(self.clock()).tm_gmtoff // 60

    @property
    def horizon(self) -> int:
        """A review dated after this day was made while the clock was ahead.

        But if such reviews fill more days than those up to now, or than a fortnight, it is this clock that is behind.
        """
        horizon = self.today + DAYS_AHEAD

        def days(comparison: str) -> int:
            query = f"SELECT DISTINCT day FROM events WHERE kind = 'grade' AND day {comparison} ? LIMIT ?"
            return int(self.value(f"SELECT count(*) FROM ({query})", horizon, MOST_MISDATED_DAYS + 1))

        ahead = days(">")
        return NO_HORIZON if ahead > 1 and ahead > min(days("<="), MOST_MISDATED_DAYS) else horizon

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

    @contextmanager
    def reading(self) -> Iterator[None]:
        """The store as it is at one moment."""
        self.db.execute("BEGIN")
        try:
            yield
        finally:
            self.db.rollback()

    def key(self, deck: str, card_id: str) -> Key:
        """Another running copy may move a card that is on screen here, so the keys of those looked at are kept."""
        address = deck, card_id
        for key in self.db.execute(f"SELECT scope, item FROM cards WHERE {AT_ADDRESS}", address).fetchall():
            self._keys[address] = key
        return self._keys.get(address, address)

    def append(self, kind: str, deck: str, card_id: str, **fields: Any) -> Event:
        """Record something that happens now: to a card or, for an answer, to a lesson's step."""
        with self.transaction():
            return self.append_under((deck, card_id) if kind == ANSWER else self.key(deck, card_id), kind, **fields)

    def append_under(self, key: Key, kind: str, **fields: Any) -> Event:
        """It comes after all that is known of its card, so what a wrong clock dated later is redated first."""
        with self.transaction():
            now = self.now
            today = fields.pop("day", self.today)
            known = self._answers_after(now) if kind == ANSWER else self.history(key)
            ahead = [event for event in known if event.seq > now + CLOCK_SLACK_MS]
            seqs = [self.value("SELECT seq FROM clock"), *(event.seq for event in known)]
            seq = max([now, *(each + 1 for each in seqs if each <= now + CLOCK_SLACK_MS)])
            redates = list(self._redates(ahead, seq, today))
            seq += len(redates)
            event = Event(seq, _fresh_id(), now, today, kind, *key, zone=self.zone, **fields)
            self.merge([*redates, event])
            self.db.execute("UPDATE clock SET seq = ?", (seq,))
        return event

    def merge(self, events: Iterable[Event]) -> int:
        """Add the events that the log lacks, and return how many. It is quickest with each card's together."""
        added = 0
        with self.transaction():
            aliases = Aliases(self.db)
            waiting = aliases.rekeyed(events) if aliases else iter(events)
            while batch := list(islice(waiting, BATCH)):
                arriving: dict[Key, list[Event]] = defaultdict(list)
                for key, run in groupby(batch, key_of):
                    arriving[key] += run
                added += self._add(arriving)
        self.changed |= added > 0
        return added

    def refile(self, key: Key) -> None:
        """Move the events of a note's cards to the key that now stands for its own."""
        events = self.db.execute(f"SELECT * FROM events WHERE {OF_NOTE} AND kind != 'answer'", key).fetchall()
        self.db.execute(f"DELETE FROM events WHERE {OF_NOTE} AND kind != 'answer'", key)
        self.db.execute(f"DELETE FROM cards WHERE {OF_NOTE}", key)
        self.merge(map(Event._make, events))

    def logged(self, key: Key) -> list[Event]:
        """All the events under a key, undone or not. A step and a card of one name share theirs."""
        return list(map(Event._make, self.db.execute("SELECT * FROM events WHERE scope = ? AND item = ?", key)))

    def logged_under(self, keys: Iterable[Key]) -> dict[Key, list[Event]]:
        """As `logged`, for those of many keys that have any."""
        return {key: list(map(Event._make, rows)) for key, rows in self.db.rows_under("events", keys).items()}

    def event_ids(self, key: Key) -> set[str]:
        return {event_id for (event_id,) in self.db.execute("SELECT id FROM events WHERE scope = ? AND item = ?", key)}

    def history(self, key: Key) -> list[Event]:
        """A card's events that are in force, in order."""
        return [event for event in in_force(self.logged(key)) if event.kind != ANSWER]

    def events(self, deck: str, card_id: str) -> list[Event]:
        return self.history(self.key(deck, card_id))

    def all_events(self) -> Iterator[Event]:
        """Each card's together."""
        return map(Event._make, self.db.execute("SELECT * FROM events ORDER BY scope, item, rowid"))

    def card(self, deck: str, card_id: str) -> CardState:
        query = f"SELECT {CARD_COLUMNS} FROM cards WHERE scope = ? AND item = ?"
        rows = self.db.execute(query, self.key(deck, card_id)).fetchall()
        return CardState._make(rows[0]).as_of(self.today, self.horizon) if rows else CardState()

    def steps(self, lesson: str) -> dict[str, StepState]:
        rows = self.db.execute("SELECT id, opened_seq, passed, missed, answer FROM steps WHERE lesson = ?", (lesson,))
        return {row[0]: StepState(*row[1:]) for row in rows}

    def rank_cards(self, lesson: str) -> None:
        """Let in the cards whose step has been passed, or missed."""
        self.db.execute(_RANK_CARDS, (lesson,))

    def back_up(self, kind: str) -> Path:
        """`kind` is "daily", "import" or "migration"."""
        from .backups import back_up

        return back_up(self.folder, self.today, kind, self.db.patience)

    def back_up_daily(self) -> None:
        from .backups import has_daily

        if not has_daily(self.folder, self.today):
            self.back_up("daily")

    def _answers_after(self, now: int) -> list[Event]:
        """Answers are ordered among all steps, since the latest says where to resume."""
        return in_force(map(Event._make, self.db.execute(_ANSWERS_AFTER, (self.today, now))))

    def _redates(self, ahead: list[Event], seq: int, today: int) -> Iterator[Event]:
        """Misdated events move back together, until the last is today's. Others change only their order."""
        horizon = self.horizon if ahead else NO_HORIZON
        shift = max((event.day for event in ahead), default=today) - today
        for offset, event in enumerate(ahead):
            day = event.day - shift if event.day > horizon else event.day
            yield Event(seq + offset, _fresh_id(), self.now, day, REDATE, event.scope, event.item, detail=event.id)

    def _add(self, arriving: dict[Key, list[Event]]) -> int:
        rows: list[Event] = []
        cards = []
        lessons = set()
        stored = self.logged_under(arriving)
        for key, events in arriving.items():
            known = stored.get(key, [])
            fresh = {event.id: event for event in events}
            for event in known:
                fresh.pop(event.id, None)
            if not fresh:
                continue
            rows += fresh.values()
            current = in_force([*known, *fresh.values()])
            if answers := [event for event in current if event.kind == ANSWER]:
                lessons.add(key[0])
                self.db.execute("INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?)", (*key, *step_state(answers)))
            cards.append((*key, *card_state(current)))
        self.db.insert("INSERT INTO events", rows)
        self.db.insert(f"INSERT INTO cards (scope, item, {CARD_COLUMNS})", cards, UPDATE_STATE)
        for lesson in lessons:
            self.rank_cards(lesson)
        return len(rows)

    def _migrate(self) -> None:
        current = len(schema.MIGRATIONS)
        if (version := self.value("PRAGMA user_version")) == current:
            return
        if version > current:
            message = _("{path} was written by a newer statlearn, and is untouched. Upgrade statlearn to open it.")
            raise UserError(message.format(path=self.folder / FILE_NAME))
        from .backups import hold_latest

        if version:
            self.back_up("migration")
        else:
            hold_latest(self.folder)
        with suppress(OSError):  # some file systems have no modes
            (self.folder / FILE_NAME).chmod(0o600)
        with self.transaction():
            # Read again under the lock: another copy may have got here first.
            for script in schema.MIGRATIONS[self.value("PRAGMA user_version") :]:
                for statement in script.split(";\n"):
                    self.db.execute(statement)
            self.db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.db.execute(f"PRAGMA user_version = {current}")


def _fresh_id() -> str:
    return os.urandom(12).hex()
