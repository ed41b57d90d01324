"""Bringing the logs and schedules of an import's cards into the store."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ...i18n import _
from ...scheduling import events as log
from ...scheduling.events import Event, transferred
from ...store.bulk_events import load_scratch
from ...store.log import Key
from ...store.queries.exchange import card_keys
from ...store.texts.result import ChangeResult
from ..deck_merge import Placer
from ..report import tracked
from .history import CARDS_AT_ONCE, Card, logs_of, new_events
from .package import Collection
from .side_work import SideWork


class PlacedCard(NamedTuple):
    card: Card
    key: Key
    former: Key | None  # the key that it had, which differs if its note's kind has changed


def commit_with_reviews(
    placer: Placer, collection: Collection, cards: list[PlacedCard], side: SideWork | None
) -> ChangeResult:
    """`cards` is emptied, to leave the memory to the commit."""
    store = placer.workspace.store
    known = card_keys(store) if side else set()
    unseen: deque[PlacedCard] = deque()
    others: deque[PlacedCard] = deque()
    for card in cards:
        (unseen if side and not card.former and card.key not in known else others).append(card)
    cards.clear()

    def load_unseen() -> int:
        scratch = side and side.log()
        if not scratch:
            return store.merge(_events(placer, collection, unseen))
        events, grades = load_scratch(
            store, scratch, ((card.id, *key, log.imported_prefix(key)) for card, key, _former in unseen)
        )
        placer.report.reviews += grades
        unseen.clear()
        return events

    return placer.commit(_events(placer, collection, others), load_unseen if unseen else None)


def _events(placer: Placer, collection: Collection, cards: deque[PlacedCard]) -> Iterator[Event]:
    store = placer.workspace.store
    starts = range(0, len(cards), CARDS_AT_ONCE)
    for _start in tracked(starts, len(starts), _("Reading reviews")):
        batch = [cards.popleft() for _card in range(min(CARDS_AT_ONCE, len(cards)))]
        logs = logs_of(collection, [each.card.id for each in batch])
        stored = store.logged_under(each.key for each in batch)
        for card, key, former in batch:
            known = stored.get(key, [])
            if former and former != key:
                carried = list(transferred(store.history(former), *key))
                known += [event for event in carried if event.kind != log.UNDO]
                yield from carried
            events = list(new_events(collection, card, logs.get(card.id, []), key, known))
            placer.report.reviews += [event.kind for event in events].count(log.GRADE)
            yield from events
