"""What a change did to the learner's texts, and how it is told."""

from dataclasses import dataclass, field

from ...course.pieces import card_value, is_card
from ...i18n import N_, _, pgettext
from .revisions import Piece, Shift

LISTED = 5
LABEL_LENGTH = 30
REMOVED = N_("Cards removed: {count} ({places}).")
REPLACED = N_("Cards whose text was replaced: {count} ({places}).")
OTHER = N_("Other text removed or replaced: in {places}.")
MOVED = N_("Cards moved to another deck, with their history: {count} ({places}).")
PASSED_OVER = N_("Earlier texts that came too, and are kept: {count} ({places}). To list them: statlearn recover")


@dataclass
class ChangeResult:
    shifts: list[Shift] = field(default_factory=list)
    removed: list[Piece] = field(default_factory=list)
    replaced: list[Piece] = field(default_factory=list)
    moved: list[Piece] = field(default_factory=list)
    passed_over: list[Piece] = field(default_factory=list)
    number: int = 0  # of the change that keeps what was removed and replaced
    events: int = 0
    files_added: int = 0
    files_updated: int = 0
    files_removed: int = 0

    @property
    def changed(self) -> bool:
        return bool(self.shifts or self.events or self.passed_over)

    def sentences(self) -> list[str]:
        others = {piece.path: piece for piece in self.removed + self.replaced if not is_card(piece.name)}
        lines = counted(REMOVED, _cards(self.removed))
        lines += counted(REPLACED, _cards(self.replaced))
        lines += counted(OTHER, list(others.values()))
        if self.number:
            lines.append(
                _("The old text is kept. To bring it back: statlearn recover {number}").format(number=self.number)
            )
        return [*lines, *counted(MOVED, self.moved), *counted(PASSED_OVER, self.passed_over)]


def counted(message: str, pieces: list[Piece]) -> list[str]:
    if not pieces:
        return []
    return [_(message).format(count=len(pieces), places=labels(pieces, len(pieces)))]


def labels(pieces: list[Piece], count: int) -> str:
    """The first few of `count`."""
    separator = pgettext("between the items of a list", ", ")
    return separator.join([*map(_label, pieces[:LISTED]), *["…"] * (count > LISTED)])


def _cards(pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if is_card(piece.name)]


def _label(piece: Piece) -> str:
    """A card by its front, and any other piece by its file."""
    front = card_value(piece.text, "front") if is_card(piece.name) else None
    if not isinstance(front, str):
        return piece.path
    front = " ".join(front.split())
    if len(front) > LABEL_LENGTH:
        front = front[: LABEL_LENGTH - 1] + "…"
    return _("“{text}”").format(text=front)
