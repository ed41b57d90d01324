"""Many cards' first events, written to a scratch database by one process and copied into the store by another."""

from collections.abc import Iterable
from pathlib import Path

from ..scheduling.events import Event
from ..scheduling.state import card_state
from .connection import Connection
from .log import CARD_COLUMNS, UPDATE_STATE, Store

_COLUMNS = "seq, id, time, day, kind, mode, grade, due, interval, ease, streak"


def create_scratch(db: Connection) -> None:
    """It begins a transaction, for the writer to commit."""
    db.execute("PRAGMA journal_mode = OFF")
    db.execute("PRAGMA synchronous = OFF")
    db.execute("BEGIN")
    db.execute(f"CREATE TABLE log (card, {_COLUMNS})")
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
    db = store.db
    db.execute("ATTACH ? AS scratch", (bytes(file),))
    db.execute("CREATE TEMP TABLE arriving (card INTEGER PRIMARY KEY, scope, item, prefix)")
    db.insert("INSERT INTO arriving", cards)
    values = _COLUMNS.replace(" id,", " prefix || id,")
    events = db.execute(
        f"""INSERT INTO main.events (scope, item, {_COLUMNS})
            SELECT scope, item, {values} FROM log CROSS JOIN arriving USING (card)"""
    ).rowcount
    with_states = "FROM arriving CROSS JOIN states USING (card) WHERE true"
    columns = f"scope, item, {CARD_COLUMNS}"
    db.execute(f"INSERT INTO cards ({columns}) SELECT {columns} {with_states} {UPDATE_STATE}")
    grades = store.value(f"SELECT coalesce(sum(reviews), 0) {with_states}")
    db.execute("DELETE FROM arriving")
    return events, grades
