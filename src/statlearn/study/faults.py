"""Disk and database failures, as one clear line each."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from statlearn.errors import UserError
from statlearn.i18n import _


class StoreDamaged(UserError):
    """The store has been set aside, so the program must stop."""


@contextmanager
def guarded(folder: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        message = _("Cannot use {path}: {reason}. Check its permissions and the free space, then try again.")
        raise UserError(message.format(path=error.filename or folder, reason=error.strerror or error)) from None
    except sqlite3.DatabaseError as error:
        from statlearn.study import backups

        if backups.is_damage(error):
            message = _("The progress store is damaged, and has been set aside as {path}.")
            remedy = _("To bring back the latest backup, run: statlearn restore")
            if not backups.backups(folder):
                remedy = _("There is no backup. If you have an archive, run: statlearn import FILE.jsonl")
            raise StoreDamaged(f"{message.format(path=backups.set_aside(folder))} {remedy}") from None
        if not isinstance(error, sqlite3.OperationalError):
            raise
        match error.sqlite_errorcode & 0xFF:
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                message = _("Not saved: the disk is full or failing ({reason}). Free some space in {path}, then retry.")
            case sqlite3.SQLITE_BUSY:
                message = _("Not saved: another program holds the store in {path} ({reason}). Close it, then retry.")
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                message = _("Not saved: cannot write to {path} ({reason}). Make it writable, or set STATLEARN_HOME.")
            case _:
                raise
        raise UserError(message.format(path=folder, reason=error)) from None
