"""Merging a backup: what is missing comes back, and nothing is overwritten."""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import zstandard

from ...course.library import own_paths
from ...course.pieces import HEAD, is_card, same_front
from ...errors import UserError
from ...i18n import _
from ...toml_file import ContentError, read_text
from ..aliases import Aliases
from ..backups import PACKED, UNRESTORED, backups
from ..log import Store
from ..repair import DAMAGE
from ..schema import FILE_NAME
from ..store_errors import write_failure
from ..texts.batch import Batch
from ..texts.collisions import adopt_stray_events
from ..texts.first_format import pieces_of
from ..texts.result import ChangeResult
from ..texts.revisions import Piece, revisions_between
from ..texts.shelf import Shelf
from ..workspace import Workspace
from .change import Change


def restore(workspace: Workspace, backup: Path | None = None) -> tuple[Path, ChangeResult]:
    """By default it takes the backup that is being held, or else the latest."""
    backup = backup or _default(workspace.folder)
    if backup is None or not any((backup / name).is_file() for name in (PACKED, FILE_NAME)):
        message = _("There is no backup at {path}. Name one of the folders in {folder}.")
        raise UserError(message.format(path=backup or workspace.folder, folder=workspace.folder / "backups"))
    change = Change(workspace, "restore", backup.name.removesuffix(UNRESTORED))
    with _opened(backup, workspace.folder) as saved, change.committing(merging=True) as batch:
        events = workspace.store.merge(saved.all_events())
        files = list(_files(backup))
        _merge_revisions(batch, Shelf(saved), files)
        adopt_stray_events(batch)
        for pieces in files:
            _add_missing(batch, pieces)
    change.outcome.events = events
    if backup.name.endswith(UNRESTORED):
        backup = backup.rename(backup.with_name(backup.name.removesuffix(UNRESTORED)))
    return backup, change.outcome


def _default(folder: Path) -> Path | None:
    known = backups(folder)
    held = [path for path in known if path.name.endswith(UNRESTORED)]
    return next(iter(held + known[-1:]), None)


@contextmanager
def _opened(backup: Path, folder: Path) -> Iterator[Store]:
    """A copy, in which an older version is migrated."""
    with TemporaryDirectory(dir=folder, prefix=".restore") as scratch:
        copy = Path(scratch) / FILE_NAME
        try:
            if (backup / PACKED).is_file():
                with (backup / PACKED).open("rb") as packed, copy.open("wb") as plain:
                    zstandard.ZstdDecompressor().copy_stream(packed, plain)
            else:
                shutil.copyfile(backup / FILE_NAME, copy)
            if not copy.stat().st_size:
                raise ValueError
            saved = Store(Path(scratch))
            if saved.value("PRAGMA quick_check(1)") != "ok":
                saved.close()
                raise ValueError
        except (*DAMAGE, zstandard.ZstdError) as error:
            if write_failure(error, folder):
                raise
            message = _("The backup {path} is damaged. Name an earlier one: statlearn restore FOLDER")
            raise UserError(message.format(path=backup)) from None
        with closing(saved):
            yield saved


def _files(backup: Path) -> Iterator[list[Piece]]:
    for path in own_paths(backup):
        with suppress(ContentError):  # it could not be read then either
            yield list(pieces_of(path, read_text(backup / path)))


def _merge_revisions(batch: Batch, saved: Shelf, files: list[list[Piece]]) -> None:
    """What is here stays as it is, whatever the backup says of it."""
    present = batch.shelf.where("NOT gone")
    batch.apply(saved.all_revisions())
    if not any(revision.text for revision in saved.all_revisions()):  # the first format had only the files
        known = {(piece.path, piece.name) for piece in present}
        pieces = (piece for file in files for piece in file if (piece.path, piece.name) not in known)
        batch.apply([revisions_between(None, piece, 1)[0] for piece in pieces if not batch.shelf.revisions(piece.key)])
    returned = [after for before, after in batch.moved_or_changed() if before is None and is_card(after.name)]
    _unite_with_the_backups(batch, [piece for piece in present if not saved.revisions(piece.key)], returned)
    aliases = Aliases(batch.store.db)
    for piece in present:
        if piece.key in batch.shifts:
            scope, item = aliases.standing(piece.key)
            batch.set(piece._replace(scope=scope, item=item))
    for path in {piece.path for piece in returned} - {piece.path for piece in present}:
        left = batch.shelf.live(path)
        if not any(is_card(piece.name) for piece in left):  # the deck has been renamed since
            for piece in left:
                batch.set(piece._replace(gone=1))


def _unite_with_the_backups(batch: Batch, unknown: list[Piece], returned: list[Piece]) -> None:
    """A store that was started afresh took every card for new."""
    by_name: dict[str, list[Piece]] = defaultdict(list)
    for old in returned:
        by_name[old.name].append(old)
    for is_it in (_has_its_front, _has_its_place):
        unmatched = []
        for piece in unknown:
            if found := next((old for old in by_name[piece.name] if is_it(piece, old)), None):
                by_name[piece.name].remove(found)
                batch.unite(found.key, piece.key)
            else:
                unmatched.append(piece)
        unknown = unmatched


def _has_its_front(piece: Piece, old: Piece) -> bool:
    return same_front(piece.text, old.text)


def _has_its_place(piece: Piece, old: Piece) -> bool:
    return piece.path == old.path


def _add_missing(batch: Batch, pieces: list[Piece]) -> None:
    """Of one of the backup's files: the cards that are in no deck now, or all of it if it has gone without a trace."""
    path = pieces[0].path
    exists = bool(batch.shelf.ending(path)) or (batch.store.folder / path).exists()
    cards = [piece for piece in pieces if is_card(piece.name)]
    missing = [piece for piece in cards if not _is_somewhere(batch.shelf, piece)]
    if not exists and len(missing) == len(cards):
        missing = pieces
    elif not exists and missing:
        missing += [piece for piece in pieces if piece.name == HEAD]
    for piece in missing:
        known = batch.shelf.at(path, piece.name)
        key = known.key if known else batch.shelf.fresh_key(path, piece.name)
        batch.set(piece._replace(scope=key[0], item=key[1], place=known.place if known else piece.place))


def _is_somewhere(shelf: Shelf, card: Piece) -> bool:
    there = shelf.at(card.path, card.name)
    if there:
        return not there.gone
    return any(shelf.was_in(piece, card.deck, card.name) for piece in shelf.ever_named(card.name))
