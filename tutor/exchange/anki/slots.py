"""Which of our cards each of Anki's is. Anki renumbers a note's cards when a template is deleted or moved."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from ...course.cards import REVERSE, AnyNote, card_ids, sides
from ...course.model import Reversed
from ...store.log import Key
from ...store.texts.first_format import FROM_ANKI
from ...store.texts.revisions import Piece
from ..deck_merge import Placer
from ..identity import ANKI, ordinal
from .history import Card


class OurCard(NamedTuple):
    """One of our cards. Its number is that of its template when it first came."""

    piece: Piece
    note: AnyNote | None
    suffix: str  # what its id adds to its note's
    anki_id: int | None

    @property
    def key(self) -> Key:
        return self.piece.scope, self.piece.item + self.suffix

    @property
    def front(self) -> str | None:
        return sides(self.note, self.piece.name + self.suffix)[0] if self.note else None

    @property
    def is_half(self) -> bool:
        return isinstance(self.note, Reversed)


def slots_of(placer: Placer, pieces: list[Piece]) -> dict[int, OurCard]:
    slots: dict[int, OurCard] = {}
    for piece in pieces:
        note = placer.note_of(piece)
        seen = placer.seen(FROM_ANKI).get(piece.key)
        number = piece.item.partition("/")[2] if piece.item.startswith(ANKI) else ""
        first = int(number) - 1 if number.isdecimal() else 0
        for card_id in card_ids(note) if note else [piece.name]:
            suffix = card_id.removeprefix(piece.name)
            slot = OurCard(piece, note, suffix, seen[1].cards.get(suffix) if seen else None)
            taken = slots.get(first + ordinal(suffix))
            if taken is None or (taken.suffix == REVERSE and not suffix and not piece.gone):
                slots[first + ordinal(suffix)] = slot
    return slots


def numbered(
    cards: list[Card], fronts: dict[int, str], slots: dict[int, OurCard], shares_a_review: Callable[[Card, Key], bool]
) -> dict[int, Card]:
    """Anki's cards by our numbers for them. `fronts` are by Anki's."""
    if not slots:
        return {card.ord: card for card in cards}
    found: dict[int, Card] = {}
    by_id = {slot.anki_id: number for number, slot in slots.items()}
    for card in cards:
        if card.id in by_id:
            found[by_id[card.id]] = card
    # A collection that was rebuilt has new ids throughout. In any other, an unknown id is a new card.
    ids_hold = bool(found)
    likenesses: list[Callable[[Card, OurCard], bool]] = [
        lambda card, slot: len(slots) > 1 and shares_a_review(card, slot.key),
        lambda card, slot: slot.front == fronts[card.ord],
    ]
    for is_alike in likenesses:
        for card in (card for card in cards if card not in found.values()):
            if alike := [number for number, slot in slots.items() if number not in found and is_alike(card, slot)]:
                found[card.ord if card.ord in alike else alike[0]] = card
    for card in cards:
        if card not in found.values():
            used = {*found, *(slots if ids_hold else [])}
            found[next(number for number in count(card.ord) if number not in used)] = card
    return dict(sorted(found.items()))
