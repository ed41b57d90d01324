"""Backups: a folder each, holding a copy of the store and of the learner's own files."""

import os
import shutil
import sqlite3
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from statlearn.course.library import content_files
from statlearn.errors import UserError
from statlearn.i18n import _
from statlearn.study.days import iso
from statlearn.study.store import FILE_NAME, Store

KEPT = 7  # of each kind
DRAFT_SECONDS = 3600  # an older draft was left by a process that was killed
UNRESTORED = "-unrestored"
OWN_FOLDERS = ("cards", "lessons")


def backups(folder: Path) -> list[Path]:
    """Oldest first, by a running number, so that a wrong clock cannot reorder them."""
    return sorted(path.parent for path in (folder / "backups").glob(f"[0-9]*/{FILE_NAME}"))


def back_up(store: Store, kind: str) -> Path:
    """`kind` is "daily", "import" or "migration"."""
    root = store.folder / "backups"
    root.mkdir(exist_ok=True)
    earlier = backups(store.folder)
    number = int(earlier[-1].name.partition("-")[0]) + 1 if earlier else 1
    target = root / f"{number:06}-{iso(store.today)}-{kind}"
    with TemporaryDirectory(dir=root, prefix=".draft") as scratch:
        draft = Path(scratch) / "backup"
        draft.mkdir()
        # Unlike a copy of the file, this reads every row, so a damaged store cannot push out good backups.
        store.db.execute("VACUUM INTO ?", (str(draft / FILE_NAME),))
        with (draft / FILE_NAME).open("r+b") as file:
            os.fsync(file.fileno())
        _copy_missing(store.folder, draft)
        if not target.exists():  # another copy of the program may have made it meanwhile
            draft.rename(target)
    abandoned = [path for path in root.glob(".draft*") if time.time() - path.stat().st_mtime > DRAFT_SECONDS]
    for old in [path for path in backups(store.folder) if path.name.endswith(kind)][:-KEPT] + abandoned:
        shutil.rmtree(old, ignore_errors=True)
    return target


def back_up_daily(store: Store) -> None:
    if not any(path.name.endswith(f"{iso(store.today)}-daily") for path in backups(store.folder)):
        back_up(store, "daily")


def hold_latest(folder: Path) -> None:
    """The store is gone. Keep the last backup of it out of the rotation, and first in line, until it is restored."""
    for latest in backups(folder)[-1:]:
        with suppress(FileNotFoundError):  # another copy of the program got here first
            latest.rename(latest.with_name(latest.name.removesuffix(UNRESTORED) + UNRESTORED))


def restore(store: Store, backup: Path | None = None) -> tuple[Path, int, int]:
    """Merge a backup: by default one that is being held, or else the latest. Returns it, and what came back."""
    known = backups(store.folder)
    backup = backup or next((path for path in known if path.name.endswith(UNRESTORED)), known[-1] if known else None)
    if backup is None or not (backup / FILE_NAME).is_file():
        message = _("There is no backup at {path}. Name one of the folders in {folder}.")
        raise UserError(message.format(path=backup or store.folder, folder=store.folder / "backups"))
    with TemporaryDirectory(dir=store.folder, prefix=".restore") as scratch:
        shutil.copy(backup / FILE_NAME, scratch)  # an older version is migrated in the copy
        try:
            saved = Store(Path(scratch))
            try:
                events = store.merge(saved.all_events())
            finally:
                saved.close()
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                message = _("The backup {path} is damaged. Name an earlier one: statlearn restore FOLDER")
                raise UserError(message.format(path=backup)) from None
            raise
    files = _copy_missing(backup, store.folder)
    if backup.name.endswith(UNRESTORED):
        backup = backup.rename(backup.with_name(backup.name.removesuffix(UNRESTORED)))
    return backup, events, files


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def set_aside(folder: Path) -> Path:
    """Move a damaged store, with its journal, out of the way."""
    stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")
    target = folder / f"progress.damaged-{stamp}.sqlite3"
    for suffix in ("-journal", ""):
        if (path := folder / (FILE_NAME + suffix)).exists():
            path.rename(f"{target}{suffix}")
    return target


def _copy_missing(source: Path, target: Path) -> int:
    copied = 0
    for name in OWN_FOLDERS:
        for path in content_files(source / name):
            if path.is_file() and not (copy := target / name / path.name).exists():
                copy.parent.mkdir(exist_ok=True)
                shutil.copy2(path, copy)
                copied += 1
    return copied
