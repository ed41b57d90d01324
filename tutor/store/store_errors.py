"""Disk and database failures, as one clear line each."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import UserError
from ..i18n import _


class StoreDamaged(UserError):
    """The store has been rebuilt or set aside, so the program must stop."""


@contextmanager
def guarded(folder: Path) -> Iterator[None]:
    try:
        yield
    except (BrokenPipeError, UserError):
        raise
    except OSError as error:
        message = _("Cannot use {path}: {reason}. Check its permissions and the free space, then try again.")
        raise UserError(message.format(path=error.filename or folder, reason=error.strerror or error)) from None
    except Exception as error:
        if reason := write_failure(error, folder):
            raise UserError(reason) from None
        # Damage can show as any error at all, so the store is examined before one is taken for a bug.
        from .repair import is_damaged, repair

        if is_damaged(folder):
            raise StoreDamaged(repair(folder)) from None
        raise


def write_failure(error: Exception, folder: Path) -> str:
    """What to tell the learner; nothing if it is not the disk's or a lock's doing."""
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            message = _("Not saved: the disk is full or failing ({reason}). Free some space in {path}, then retry.")
        case sqlite3.SQLITE_BUSY:
            message = _("Another statlearn, which may be suspended, holds the store in {path}. Let it end, then retry.")
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            message = _("Not saved: cannot write to {path} ({reason}). Make it writable, or set STATLEARN_HOME.")
        case _:
            return ""
    return message.format(path=folder, reason=error)
