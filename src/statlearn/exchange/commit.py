"""The last step of every import: a backup, then one commit."""

import os
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TypeVar

import msgspec

from statlearn.errors import UserError
from statlearn.i18n import _
from statlearn.study.backups import back_up
from statlearn.study.events import Event
from statlearn.study.learner import Learner
from statlearn.terminal import tell
from statlearn.toml_file import MAX_BYTES, read_text

T = TypeVar("T")
IMPORTED = "imported.json"
MANY_BYTES = 2_000_000


class Changes:
    """The files that an import will write, by path under the data folder."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.files: dict[str, str] = {}
        self._stamps: dict[str, int | None] = {}

    def read(self, path: str) -> str | None:
        stamp = self._stamps[path] = self._stamp(path)
        return None if stamp is None else read_text(self.learner.folder / path)

    def write(self, path: str, text: str) -> None:
        if len(text.encode()) > MAX_BYTES:
            message = _("{path} would be over {size} MB, so nothing was imported. Split the deck.")
            raise UserError(message.format(path=path, size=MAX_BYTES // 10**6))
        try:
            os.fsencode(path)
        except UnicodeEncodeError:
            message = _("This locale cannot name the file {path}, so nothing was imported. Set LC_ALL=C.UTF-8.")
            raise UserError(message.format(path=path)) from None
        self.files[path] = text

    def commit(self, events: Iterator[Event], records: dict[str, str]) -> bool:
        """Say whether anything changed. `events` are new to the log; `records` are files of bookkeeping."""
        store = self.learner.store
        first = next(events, None)
        if first or self.files:
            back_up(store, "import")
        elif not records:
            return False
        store.commit_import(chain([first] if first else [], events, self._check_files()), self.files | records)
        self.learner.sync()
        return bool(first or self.files)

    def _check_files(self) -> Iterator[Event]:
        """Yields nothing, but runs last inside the transaction, where an error still undoes it all."""
        for path, stamp in self._stamps.items():
            if path in self.files and self._stamp(path) != stamp:
                message = _("{path} was edited during the import, so nothing was imported. Run it again.")
                raise UserError(message.format(path=self.learner.folder / path))
        if sum(map(len, self.files.values())) > MANY_BYTES:
            tell(_("Saving and indexing…"))
        yield from ()

    def _stamp(self, path: str) -> int | None:
        file = self.learner.folder / path
        return file.stat().st_mtime_ns if file.exists() else None


def read_record(path: Path, kind: type[T]) -> T:
    """A file of bookkeeping. Losing one loses no card or review, so a damaged one starts afresh."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
        return kind()
