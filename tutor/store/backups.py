"""Backups: a folder each, holding the store's records, compressed, and the learner's own files as they are."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ..course.library import own_paths
from ..paths import FIRST_RECORDS
from ..scheduling.days import iso
from .connection import Patience
from .copying import copy_records
from .schema import FILE_NAME

KEPT = 7  # of each kind
DRAFT_SECONDS = 3600  # an older draft was left by a process that was killed
UNRESTORED = "-unrestored"
PACKED = f"{FILE_NAME}.zst"


def backups(folder: Path) -> list[Path]:
    """Oldest first, by a running number, so that a wrong clock cannot reorder them."""
    return sorted(path.parent for path in (folder / "backups").glob(f"[0-9]*/{FILE_NAME}*"))


def back_up(folder: Path, day: int, kind: str, patience: Patience) -> Path:
    root = folder / "backups"
    root.mkdir(exist_ok=True)
    with suppress(OSError):  # some file systems have no modes
        root.chmod(0o700)
    earlier = backups(folder)
    number = int(earlier[-1].name.partition("-")[0]) + 1 if earlier else 1
    target = root / f"{number:06}-{iso(day)}-{kind}"
    with TemporaryDirectory(dir=root, prefix=".draft") as scratch:
        draft = Path(scratch) / "backup"
        draft.mkdir(mode=0o700)
        copy_records(folder / FILE_NAME, Path(scratch) / FILE_NAME, patience)
        _pack(Path(scratch) / FILE_NAME, draft / PACKED)
        for path in [*own_paths(folder), *FIRST_RECORDS]:
            _copy_if_readable(folder / path, draft / path)
        if not target.exists():  # another copy of the program may have made it meanwhile
            draft.rename(target)
    abandoned = [path for path in root.glob(".draft*") if time.time() - path.stat().st_mtime > DRAFT_SECONDS]
    for old in [path for path in backups(folder) if path.name.endswith(kind)][:-KEPT] + abandoned:
        shutil.rmtree(old, ignore_errors=True)
    return target


def has_daily(folder: Path, day: int) -> bool:
    return any(path.name.endswith(f"{iso(day)}-daily") for path in backups(folder))


def hold_latest(folder: Path) -> None:
    """The store is gone. Keep the last backup of it out of the rotation, and first in line, until it is restored."""
    for latest in backups(folder)[-1:]:
        with suppress(FileNotFoundError):  # another copy of the program got here first
            latest.rename(latest.with_name(latest.name.removesuffix(UNRESTORED) + UNRESTORED))


def _pack(source: Path, target: Path) -> None:
    import zstandard

    target.touch(mode=0o600)
    with source.open("rb") as plain, target.open("wb") as packed:
        zstandard.ZstdCompressor(write_checksum=True).copy_stream(plain, packed)
        packed.flush()
        os.fsync(packed.fileno())


def _copy_if_readable(source: Path, target: Path) -> None:
    """A file that cannot be read is reported at each launch, and its text as last read is in the store."""
    try:
        data = source.read_bytes() if source.is_file() else None
    except OSError:
        return
    if data is not None:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.touch(mode=0o600)
        target.write_bytes(data)
