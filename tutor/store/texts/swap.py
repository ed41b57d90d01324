"""Replacing several files together with a transaction of the store: all of it happens, or none, even if killed.

The new files take their places before the commit, and the old ones wait beside them. A journal lists both, so whoever
next holds the store's lock can finish the swap if it was committed, and take it back if it was not.
"""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from ...paths import SWAP_JOURNAL, write_beside, write_whole
from ..log import Store


def swap(store: Store, texts: Mapping[str, str | None]) -> None:
    """Call it inside the transaction, and `settle` once that has ended. A text of None removes its file."""
    token = os.urandom(6).hex()
    files = [(path, None if text is None else _fingerprint(text.encode())) for path, text in texts.items()]
    write_whole(store.folder / SWAP_JOURNAL, json.dumps({"token": token, "files": files}))
    store.db.execute("UPDATE clock SET swap = ?", (token,))
    for index, (path, text) in enumerate(texts.items()):
        target, draft, old = _names(store.folder / path, f"{token}-{index}", removing=text is None)
        try:
            if text is not None:
                write_beside(target, draft, text)
            if os.path.lexists(target):
                target.rename(old)
            if text is not None:
                draft.rename(target)
        except OSError as error:
            error.filename = str(target)
            raise


def settle(store: Store) -> None:
    journal = store.folder / SWAP_JOURNAL
    if not journal.exists():
        return
    with store.transaction(), suppress(FileNotFoundError):  # another copy may have settled it meanwhile
        entry = json.loads(journal.read_text())
        committed = store.value("SELECT swap FROM clock") == entry["token"]
        for index, (path, fingerprint) in enumerate(entry["files"]):
            target, draft, old = _names(store.folder / path, f"{entry['token']}-{index}", removing=fingerprint is None)
            # A file that cannot be put back is read as an edit, and its old text is in the store.
            with suppress(OSError):
                if not committed:
                    _take_back(target, old, fingerprint)
                draft.unlink(missing_ok=True)
                old.unlink(missing_ok=True)
        journal.unlink()


def _take_back(target: Path, old: Path, fingerprint: str | None) -> None:
    """A file that has been edited since is left as it is."""
    if target.is_file() and _fingerprint(target.read_bytes()) == fingerprint:
        target.unlink()
    if os.path.lexists(old) and not os.path.lexists(target):
        old.rename(target)


def _names(path: Path, tag: str, removing: bool) -> tuple[Path, Path, Path]:
    """A linked file stays linked, and removing one leaves the file that it led to."""
    target = path if removing else Path(os.path.realpath(path))
    return target, target.with_name(f".{tag}.new"), target.with_name(f".{tag}.old")


def _fingerprint(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()
