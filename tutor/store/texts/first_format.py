"""Files as store 1 and archive 1 recorded them, turned into revisions."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from ...course.cards import decode_note
from ...course.editing import note_toml
from ...course.library import find_sources
from ...course.pieces import HEAD, Cut, cut_file, is_card, joined, whole_name
from ...i18n import _
from ...paths import FIRST_RECORDS
from ..log import Store
from ..schema import FIRST_LESSONS
from .batch import Batch, keep
from .revisions import ADD, HEAD_PLACE, PUT, SEEN, Piece, Revision, deck_of, name_claim

FROM_ANKI = "anki"  # the source of all that comes from Anki
# A card that changed in more syncs won, and then the later file. Both fit below the seq of any later revision.
MOST_EDITS = 999
EDIT_WEIGHT = 10**9

T = TypeVar("T")


class Version(Struct):
    time: Annotated[int, Meta(ge=0)]
    text: str
    edits: dict[str, Annotated[int, Meta(ge=0)]]


class File(Struct):
    versions: list[Version]
    replaced: list[str]


class Versions(Struct):
    files: dict[str, File] = {}


class Imported(Struct):
    notes: dict[str, dict[str, tuple[int, str]]] = {}  # by deck and id, a note's edit time and fingerprint


def file_revisions(path: str, file: File) -> Iterator[Revision]:
    if path.count("/") == 1 and deck_of(path) not in FIRST_LESSONS:
        yield name_claim(deck_of(path))
    for version in file.versions:
        for piece in pieces_of(path, version.text):
            edits = version.edits.get(piece.name, 0) if is_card(piece.name) else len(file.replaced)
            seq = min(edits, MOST_EDITS) * EDIT_WEIGHT + version.time // 10_000 % EDIT_WEIGHT + 1
            action = PUT if edits else ADD
            yield Revision(*piece.key, seq, action, path, piece.name, piece.place, piece.text)


def import_revisions(imported: Imported) -> Iterator[Revision]:
    """The name of a spreadsheet was not recorded, but its deck is usually named after it."""
    for deck, notes in imported.notes.items():
        for name, (edited, seen) in notes.items():
            source = FROM_ANKI if edited or name.startswith("anki:") else f"{deck.casefold()}.csv"
            origin = json.dumps({"seen": seen, "edited": edited, "row": name, "deck": deck})
            yield Revision(deck, name, 0, SEEN, f"cards/{deck}.toml", name, 0, source=source, origin=origin)


def adopt(store: Store) -> list[str]:
    """Take over the bookkeeping files. A file that an import never got to write is kept, and is told of."""
    versions, imported = (store.folder / name for name in FIRST_RECORDS)
    news = []
    with store.transaction():
        batch = Batch(store)
        for path, file in _read(versions.read_bytes() if versions.exists() else b"", Versions).files.items():
            if (store.folder / path).is_file() and not store.value("SELECT 1 FROM files WHERE path = ?", path):
                batch.apply(file_revisions(path, file))
                store.db.execute("INSERT INTO files VALUES (?, '', NULL)", (path,))
        for path, text in _vanished_decks(store).items():
            batch.apply(file_revisions(path, File([Version(0, text, {})], [])))
            store.db.execute("INSERT OR IGNORE INTO files VALUES (?, '', NULL)", (path,))
        batch.apply(import_revisions(_read(imported.read_bytes() if imported.exists() else b"", Imported)))
        for path, text in store.db.execute("SELECT * FROM unwritten WHERE path LIKE '%.toml'").fetchall():
            number = keep(store, "import", path, list(pieces_of(path, text)))
            message = _("An import could not write {path}. To take its text: statlearn recover {number}")
            news.append(message.format(path=path, number=number))
        store.db.execute("DELETE FROM unwritten")
    for record in (versions, imported):
        record.unlink(missing_ok=True)
    return news


def _vanished_decks(store: Store) -> dict[str, str]:
    """The learner's decks that have gone since the last launch, as they were read then. One may have been renamed."""
    texts: dict[str, str] = {}
    present = find_sources(store.folder)
    for (deck,) in store.db.execute("SELECT name FROM units WHERE stamp = 'unread' AND language = ''").fetchall():
        if deck not in present:
            bodies = store.db.execute("SELECT body FROM notes WHERE deck = ? ORDER BY rowid", (deck,))
            texts[f"cards/{deck}.toml"] = "".join(note_toml(decode_note(body)) for (body,) in bodies)
    return texts


def _read(data: bytes, kind: type[T]) -> T:
    with suppress(msgspec.DecodeError, UnicodeDecodeError):
        return msgspec.json.decode(data, type=kind)
    return kind()


def pieces_of(path: str, text: str) -> Iterator[Piece]:
    text = text.replace("\0", "")
    cuts, exact = cut_file(path, text)
    cuts = cuts or []
    if not exact:
        cuts.append(Cut(whole_name(joined(cut.text for cut in cuts)), text))
    for place, cut in enumerate(cuts):
        scope = deck_of(path) if is_card(cut.name) else path
        yield Piece(scope, cut.name, path, cut.name, HEAD_PLACE if cut.name == HEAD else place, cut.text)
