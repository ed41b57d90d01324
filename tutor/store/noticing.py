"""Catching up with the files on disk: recording what was changed by hand, and indexing it."""

from ..course.library import own_stamps
from ..i18n import _
from ..toml_file import ContentError, Problem, read_text
from .indexing import Parsed, index_changes
from .log import Store
from .texts.batch import Batch
from .texts.matching import Matching
from .texts.result import ChangeResult
from .texts.swap import settle

BY_HAND = "edit"


def catch_up(store: Store) -> ChangeResult:
    with store.transaction():
        settle(store)
        recorded = dict(store.db.execute("SELECT path, stamp FROM files"))
        stamps = own_stamps(store.folder)
        changed = sorted(path for path in recorded | stamps if recorded.get(path) != stamps.get(path))
        texts: dict[str, str | None] = {}
        times = {}
        for path in changed:
            store.db.execute("DELETE FROM files WHERE path = ?", (path,))
            if path not in stamps:
                texts[path] = None
                continue
            fault = None
            try:
                texts[path] = _read(store, path)
                times[path] = min((store.folder / path).stat().st_mtime_ns // 10**6, store.now)
            except ContentError as error:  # it may be on a drive that is away, so its pieces stay
                fault = str(error)
            store.db.execute("INSERT INTO files VALUES (?, ?, ?)", (path, stamps[path], fault))
        upgrading = not any(recorded.values()) and bool(store.value("SELECT 1 FROM units WHERE stamp = 'unread'"))
        matching = Matching(store, texts, upgrading)
        batch = Batch(store)
        batch.apply(matching.revisions(times))
        outcome = batch.close(BY_HAND)
        index_changes(store, outcome.shifts, {path: recorded.get(path) for path in texts}, Parsed(matching.tables))
    return outcome


def _read(store: Store, path: str) -> str:
    text = read_text(store.folder / path)
    if "\0" in text:
        message = _("It is not text in UTF-8. Save the file again with that encoding.")
        raise ContentError(Problem(str(store.folder / path), "", message))
    return text
