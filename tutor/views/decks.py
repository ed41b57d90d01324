"""What is said after a deck has been deleted or renamed."""

from dataclasses import replace

from ..course.pieces import HEAD, is_card
from ..i18n import _
from ..store.texts.result import ChangeResult


def deletion_sentences(outcome: ChangeResult, deck: str) -> list[str]:
    """That its title and comments have gone too needs no saying."""
    cards = [piece for piece in outcome.removed if is_card(piece.name)]
    files = ", ".join(dict.fromkeys(shift.after.path for shift in outcome.shifts))
    return [
        _("Deleted the deck {deck}: {files}").format(deck=deck, files=files),
        *replace(outcome, removed=cards).sentences(),
    ]


def renaming_sentences(outcome: ChangeResult, title: str) -> list[str]:
    """That its old title has gone needs no saying."""
    rewritten = any(piece.name != HEAD for piece in outcome.removed)
    renamed = _("Renamed to {deck}. Its cards keep their history.").format(deck=title)
    if not rewritten:
        return [renamed]
    return [renamed, *outcome.sentences()]
