"""Copying what cannot be rebuilt out of a store: its records, without caches or indexes."""

import sqlite3
from contextlib import closing
from pathlib import Path

from . import schema
from .connection import USUAL, Patience, connect


def copy_records(source: Path, target: Path, patience: Patience = USUAL) -> None:
    """Unlike a copy of the file, this reads every row, so damage to one raises an error."""
    with closing(connect(target, patience)) as db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("PRAGMA synchronous = OFF")
        db.execute("ATTACH ? AS source", (bytes(source),))
        db.execute("BEGIN")
        tables = db.execute("SELECT name, sql FROM source.sqlite_master WHERE type = 'table'").fetchall()
        for name, definition in tables:
            db.execute(definition)
            if name in schema.RECORDS:
                # The condition keeps SQLite from copying rows unread.
                db.execute(f"INSERT INTO main.{name} SELECT * FROM source.{name} WHERE 1")
                if has_zeroed_text(db, name):
                    raise sqlite3.DatabaseError(f"zeroed bytes in {name}")
        if not db.execute("SELECT count(*) FROM main.clock").fetchone()[0]:
            raise sqlite3.DatabaseError("no clock")
        for pragma in ("user_version", "application_id"):
            db.execute(f"PRAGMA main.{pragma} = {db.execute(f'PRAGMA source.{pragma}').fetchone()[0]}")
        db.execute("COMMIT")


def has_zeroed_text(db: sqlite3.Connection, table: str) -> bool:
    """A bad sector inside a long text leaves the file's structure sound."""
    columns = db.execute("SELECT name FROM pragma_table_info(?) WHERE type IN ('TEXT', 'BLOB')", (table,)).fetchall()
    # A file's text never has a zero byte; another column might have a few.
    zeroed = " OR ".join(f"instr(CAST({name} AS BLOB), zeroblob({1 if name == 'text' else 16}))" for (name,) in columns)
    return bool(zeroed and db.execute(f"SELECT 1 FROM main.{table} WHERE {zeroed} LIMIT 1").fetchall())
