"""Many cards' first events, written to a scratch database by one process and copied into the store by another."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ..scheduling.events import Event
from ..scheduling.state import card_state
from .connection import Connection, connect
from .log import CARD_COLUMNS, UPDATE_STATE, Store

SORT_KILOBYTES = 8000
_COLUMNS = "seq, id, time, day, kind, mode, grade, due, interval, ease, streak"


def create_scratch(db: Connection) -> None:
    """It begins a transaction, for the writer to commit."""
    db.execute("PRAGMA journal_mode = OFF")
    db.execute("PRAGMA synchronous = OFF")
    db.execute("BEGIN")
    db.execute(f"CREATE TABLE log (card, {_COLUMNS})")
    db.execute("CREATE TABLE arriving (card INTEGER PRIMARY KEY, scope, item, prefix)")
    db.execute(f"CREATE TABLE states (card INTEGER PRIMARY KEY, {CARD_COLUMNS})")


def write_scratch(db: Connection, histories: dict[int, list[Event]]) -> None:
    """`histories` are in order, and by any number that stands for the card."""
    rows = ((card, *event[:5], *event[7:13]) for card, events in histories.items() for event in events)
    db.insert("INSERT INTO log", rows)
    db.insert("INSERT INTO states", ((card, *card_state(events)) for card, events in histories.items()))


def load_scratch(store: Store, file: Path, cards: Iterable[tuple[int, str, str, str]]) -> tuple[int, int]:
    """Each of `cards` is its number, its key, and the start of its events' ids. Returns the events and grades added.

    Call it inside a transaction. The scratch database stays attached, since that cannot be undone there.
    """
    with closing(connect(file)) as scratch:
        scratch.execute("PRAGMA synchronous = OFF")
        scratch.execute("BEGIN")
        scratch.insert("INSERT INTO arriving", cards)
        scratch.execute("COMMIT")
    db = store.db
    db.execute("ATTACH ? AS scratch", (bytes(file),))
    values = _COLUMNS.replace(" id,", " prefix || id,")
    with _indexed_afresh(store):
        events = db.execute(
            f"""INSERT INTO main.events (scope, item, {_COLUMNS})
            SELECT scope, item, {values} FROM log CROSS JOIN arriving USING (card)"""
        ).rowcount
    with_states = "FROM arriving CROSS JOIN states USING (card) WHERE true"
    columns = f"scope, item, {CARD_COLUMNS}"
    db.execute(f"INSERT INTO cards ({columns}) SELECT {columns} {with_states} {UPDATE_STATE}")
    return events, store.value(f"SELECT coalesce(sum(reviews), 0) {with_states}")


@contextmanager
def _indexed_afresh(store: Store) -> Iterator[None]:
    """Sorting the log's indexes again is quicker than adding to them, unless the log is the longer already."""
    db = store.db
    is_shorter = store.value("SELECT (SELECT coalesce(max(rowid), 0) FROM main.events) < max(rowid) FROM log")
    query = "SELECT name, sql FROM main.sqlite_master WHERE name IN ('events_by_item', 'grades_by_day')"
    indexes = db.execute(query).fetchall() if is_shorter else []
    for name, _definition in indexes:
        db.execute(f"DROP INDEX main.{name}")
    yield
    # On both processors, and in little memory.
    settings = {"threads": 2, "cache_size": -SORT_KILOBYTES}
    usual = {name: store.value(f"PRAGMA {name}") for name in settings}
    for name, value in settings.items():
        db.execute(f"PRAGMA {name} = {value}")
    for _name, definition in indexes:
        db.execute(definition)
    for name, value in usual.items():
        db.execute(f"PRAGMA {name} = {value}")
