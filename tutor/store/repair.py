"""A damaged store: its caches are rebuilt if its records are whole, and it is set aside in any case."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory

from ..i18n import _, sentences
from . import schema
from .backups import backups
from .connection import Patience, connect
from .copying import copy_records, has_zeroed_text
from .log import Store
from .schema import FILE_NAME
from .texts.revisions import folded_piece
from .texts.shelf import Shelf

# What reading a damaged file can raise. ValueError covers bytes that are no longer UTF-8.
DAMAGE = (sqlite3.DatabaseError, ValueError, TypeError)


def is_damaged(folder: Path) -> bool:
    if not (folder / FILE_NAME).exists():
        return False
    with closing(connect(folder / FILE_NAME, Patience(1))) as db:
        try:
            if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                return True
            tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            return any(has_zeroed_text(db, table) for (table,) in tables)
        except DAMAGE as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def repair(folder: Path) -> str:
    """Returns what to tell the learner."""
    with TemporaryDirectory(dir=folder, prefix=".repair") as scratch:
        try:
            rebuilt = _rebuilt(folder / FILE_NAME, Path(scratch))
        except (*DAMAGE, OSError):
            rebuilt = None
        message = _("The progress store is damaged, and has been set aside as {path}.").format(path=_set_aside(folder))
        if rebuilt:
            rebuilt.replace(folder / FILE_NAME)
            return sentences(message, _("It has been rebuilt with nothing lost. Run the command again."))
    if backups(folder):
        return sentences(message, _("To bring back the latest backup, run: statlearn restore"))
    return sentences(message, _("There is no backup. If you have an archive, run: statlearn import FILE.jsonl"))


def _rebuilt(damaged: Path, scratch: Path) -> Path:
    (scratch / "records").mkdir()
    copy_records(damaged, scratch / "records" / FILE_NAME)
    with closing(Store(scratch / "records")) as records, closing(Store(scratch)) as store, store.transaction():
        store.merge(records.all_events())
        store.db.execute("DELETE FROM clock")
        for table in set(schema.RECORDS) - {"events"}:
            store.db.insert(f"INSERT INTO {table}", records.db.execute(f"SELECT * FROM {table}"))
        pieces = (folded_piece(its) for _key, its in groupby(Shelf(records).all_revisions(), itemgetter(0, 1)))
        store.db.insert("INSERT INTO pieces", filter(None, pieces))
        store.db.execute("INSERT INTO files SELECT DISTINCT path, '', NULL FROM pieces WHERE NOT gone")
    return scratch / FILE_NAME


def _set_aside(folder: Path) -> Path:
    """Move a damaged store, with its journal, out of the way."""
    stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")
    target = folder / f"progress.damaged-{stamp}.sqlite3"
    for suffix in ("-journal", ""):
        if (path := folder / (FILE_NAME + suffix)).exists():
            path.rename(f"{target}{suffix}")
    return target
