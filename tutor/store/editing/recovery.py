"""What changes have replaced or removed, and bringing it back."""

from typing import NamedTuple

from ...course.fields import changed_fields, with_fields, with_value
from ...course.pieces import WHOLE, is_card
from ...errors import UsageError
from ...i18n import _
from ..log import Store
from ..texts.batch import Batch
from ..texts.matching import Matching
from ..texts.result import ChangeResult
from ..texts.revisions import Piece
from ..workspace import Workspace
from .change import Change


class KeptChange(NamedTuple):
    number: int
    time: int
    cause: str
    source: str
    removed: int
    replaced: int


def kept_changes(store: Store) -> list[KeptChange]:
    """The oldest first."""
    query = "SELECT changes.*, sum(gone), sum(NOT gone) FROM changes JOIN kept ON change = number GROUP BY number"
    return list(map(KeptChange._make, store.db.execute(query)))


def kept_pieces(store: Store, number: int, limit: int = -1) -> list[Piece]:
    query = "SELECT scope, item, path, name, place, text, gone FROM kept WHERE change = ? ORDER BY rowid LIMIT ?"
    return [Piece(*row) for row in store.db.execute(query, (number, limit))]


def chosen_pieces(store: Store, number: int, card_ids: list[str]) -> list[Piece]:
    """What a change kept, or only those cards."""
    pieces = kept_pieces(store, number) if abs(number) < 2**63 else []
    if not pieces:
        raise UsageError(_("Nothing is kept under {number}. For the list: statlearn recover").format(number=number))
    for card_id in set(card_ids) - {piece.name for piece in pieces}:
        message = _("There is no card '{card}' under {number}. To see them: statlearn recover {number} --show")
        raise UsageError(message.format(card=card_id, number=number))
    return [piece for piece in pieces if not card_ids or piece.name in card_ids]


def recover(workspace: Workspace, number: int, card_ids: list[str]) -> tuple[list[Piece], ChangeResult]:
    """What this replaces is kept in its turn."""
    change = Change(workspace, "recover", str(number))
    pieces = chosen_pieces(workspace.store, number, card_ids)
    with change.committing(merging=True) as batch:
        for piece in pieces:
            if not piece.name.startswith(WHOLE):
                _bring_back(batch, piece)
        wholes = {piece.path: piece.text for piece in pieces if piece.name.startswith(WHOLE)}
        batch.apply(Matching(workspace.store, wholes).revisions({}))
    return pieces, change.outcome


def undo(workspace: Workspace, outcome: ChangeResult, keeping: bool = True) -> ChangeResult:
    """Take back a change, but no edit made since. Without `keeping`, the texts that this removes are not listed."""
    change = Change(workspace, "undo" if keeping else "")
    with change.committing(merging=True) as batch:
        for before, after in outcome.shifts:
            current = batch.shelf.piece(after.key) or after
            if before is None:
                batch.set(current._replace(gone=1))
            else:
                batch.set(before._replace(text=_unchanged(current.text, before.text, after.text)))
    return change.outcome


def _unchanged(current: str, before: str, after: str) -> str:
    return before if current == after else with_fields(current, before, changed_fields(after, before))


def _bring_back(batch: Batch, kept: Piece) -> None:
    """A card that is in some deck takes its old text there. One that is not returns to where it was."""
    current = batch.shelf.piece(kept.key)
    if current and not current.gone:
        piece = current._replace(text=kept.text)
    elif is_card(kept.name):
        piece = kept._replace(gone=0, name=batch.shelf.free_name(kept.path, kept.name))
    else:
        piece = kept._replace(gone=0)
    if piece.name != kept.name:
        piece = piece._replace(text=with_value(kept.text, "id", piece.name))
    batch.set(piece)
