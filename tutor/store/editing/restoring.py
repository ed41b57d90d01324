"""Merging a backup: what is missing comes back, and nothing is overwritten."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import zstandard

from ...course.library import own_paths
from ...course.pieces import HEAD, is_card
from ...errors import UserError
from ...i18n import _
from ...toml_file import ContentError, read_text
from ..backups import PACKED, UNRESTORED, backups
from ..log import Store
from ..repair import DAMAGE
from ..schema import FILE_NAME
from ..store_errors import write_failure
from ..texts.batch import Batch
from ..texts.first_format import pieces_of
from ..texts.matching import Matching
from ..texts.result import ChangeResult
from ..texts.revisions import Piece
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
        _merge_revisions(batch, Shelf(saved))
        for path in own_paths(backup):
            with suppress(ContentError):  # it could not be read then either
                _add_missing(batch, list(pieces_of(path, read_text(backup / path))))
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


def _merge_revisions(batch: Batch, saved: Shelf) -> None:
    """A store that was started afresh took every file for new. They are read again, as edits of the backup's."""
    shelf = batch.shelf
    texts = {path: shelf.text(path)[0] for path in shelf.paths()}
    unknown = [piece for piece in shelf.where("NOT gone") if is_card(piece.name) and not saved.piece(piece.key)]
    batch.apply(saved.all_revisions())
    if not batch.shifts:
        return
    for piece in unknown:
        batch.set(piece._replace(gone=1))
    batch.apply(Matching(batch.store, dict.fromkeys(shelf.paths()) | texts).revisions({}))
    for piece in unknown:
        there = shelf.at(piece.path, piece.name)
        if there and there.key != piece.key:
            batch.hand_over(piece.key, there.key)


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
