"""Which cards to show today, and in what order."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from itertools import chain, islice
from typing import NamedTuple

from statlearn.study.learner import Learner
from statlearn.study.state import LONGEST_BURIAL
from statlearn.study.store import FROM_LESSON, OWN

# These repeat the conditions of the partial indexes, which is what lets SQLite use them.
_SCHEDULED = "note IS NOT NULL AND due IS NOT NULL AND NOT suspended"
_NEW = "note IS NOT NULL AND due IS NULL AND NOT suspended"
BURIED = f"(buried_until BETWEEN :today + 1 AND :today + {LONGEST_BURIAL})"
_MISDATED = "last_day > :horizon AND +due > :today AND note IS NOT NULL AND NOT suspended"
_CHOSEN = "(:decks IS NULL OR deck IN (SELECT value FROM json_each(:decks)))"
_AVAILABLE = f"NOT {BURIED} AND {_CHOSEN}"
_MOST_AT_RISK = "ORDER BY (:today - due + 1.0) / max(interval, 1) DESC, rowid"


class CardRef(NamedTuple):
    deck: str
    id: str


class Queue:
    """Today's cards at this moment, from the given decks or from all."""

    def __init__(self, learner: Learner, decks: Sequence[str] | None = None) -> None:
        self._db, self._config, self.today = learner.store.db, learner.config, learner.store.today
        self._decks = decks
        chosen = None if decks is None else json.dumps(decks)
        self._scope = {"today": self.today, "horizon": learner.store.horizon, "decks": chosen}

    def cards(self, ordered: bool = True) -> list[CardRef]:
        """Misses, reviews, the lessons' new cards, the learner's own new cards, then today's repeats."""
        seen_today = self._db.execute(
            "SELECT deck, note, first_day, rank FROM cards WHERE last_day = :today", self._scope
        ).fetchall()
        started = Counter(
            deck for deck, _note, first_day, rank in seen_today if first_day == self.today and rank == OWN
        )
        reviewed = sum(first_day != self.today for _deck, _note, first_day, _rank in seen_today)
        notes = {(deck, note) for deck, note, _first_day, _rank in seen_today}

        def one_a_note(rows: Iterable[tuple[str, str, str]]) -> Iterator[CardRef]:
            for deck, card_id, note in rows:
                if (deck, note) not in notes:
                    notes.add((deck, note))
                    yield CardRef(deck, card_id)

        def turns(seat: int, deck: str) -> Iterator[tuple[int, int, CardRef]]:
            rows = self._rows(f"{_NEW} AND rank = {OWN} AND deck = :deck", "ORDER BY position", deck, size=8)
            for turn, card in enumerate(one_a_note(rows), started[deck]):
                yield turn, seat, card

        in_order = "ORDER BY rank, deck, position"
        due = self._rows(f"{_SCHEDULED} AND due <= :today", _MOST_AT_RISK if ordered else "")
        in_turn = merge(*(turns(seat, deck) for seat, deck in enumerate(self._decks_in_turn(started))))
        repeats = self._rows(
            "last_day BETWEEN :today AND :horizon AND +due > :today AND repeat_seq"
            " AND note IS NOT NULL AND NOT suspended",
            "ORDER BY repeat_seq",
        )
        return [
            *one_a_note(self._rows(f"{_NEW} AND rank < {FROM_LESSON}", in_order)),
            *islice(one_a_note(chain(due, self._rows(_MISDATED, ""))), max(0, self._config.reviews_per_day - reviewed)),
            *one_a_note(self._rows(f"{_NEW} AND rank = {FROM_LESSON}", in_order)),
            *(card for *_turn, card in islice(in_turn, max(0, self._config.new_per_day - started.total()))),
            *(CardRef(deck, card_id) for deck, card_id, _note in repeats),
        ]

    def count(self) -> int:
        return len(self.cards(ordered=False))

    def backlog(self) -> int:
        """Scheduled cards that are due, whether or not today's portion has room for them."""
        query = f"SELECT count(*) FROM cards WHERE {_SCHEDULED} AND due <= :today AND {_AVAILABLE}"
        return int(self._db.execute(query, self._scope).fetchall()[0][0])

    def next_day(self) -> int | None:
        """When today's queue is empty, the first day on which it will not be."""
        ranks = FROM_LESSON if self._config.new_per_day == 0 else OWN
        queries = (
            f"SELECT due FROM cards WHERE {_SCHEDULED} AND {_CHOSEN} ORDER BY due LIMIT 1",
            f"SELECT 0 FROM cards WHERE {_NEW} AND rank <= {ranks} AND {_CHOSEN} LIMIT 1",
        )
        days = [day for query in queries for (day,) in self._db.execute(query, self._scope).fetchall()]
        return max(min(days), self.today + 1) if days else None

    def everything(self) -> list[CardRef]:
        """Every card that can be crammed: all but the suspended ones, and misses that never happened."""
        query = f"""SELECT deck, id FROM cards WHERE note IS NOT NULL AND NOT suspended AND {_CHOSEN}
                    AND (rank IS NOT NULL OR id NOT GLOB '*#missed')"""
        return [CardRef(*row) for row in self._db.execute(query, self._scope)]

    def _decks_in_turn(self, started: Iterable[str]) -> list[str]:
        """The own decks that have new cards. Each day starts further on, so none waits where there are many."""
        query = f"SELECT deck FROM cards WHERE {_NEW} AND rank = {OWN} AND deck > ? ORDER BY deck LIMIT 1"
        found = [""]
        while rows := self._db.execute(query, (found[-1],)).fetchall():
            found.append(rows[0][0])
        decks = sorted({*found[1:], *started})
        first = self.today * self._config.new_per_day % max(1, len(decks))
        return [deck for deck in decks[first:] + decks[:first] if self._decks is None or deck in self._decks]

    def _rows(self, condition: str, order: str, deck: str = "", size: int = 256) -> Iterator[tuple[str, str, str]]:
        """In growing pages: SQLite keeps only a page in its sorter, and holds no lock between them."""
        offset = 0
        if order == _MOST_AT_RISK:
            size = 2 * self._config.reviews_per_day
        while True:
            page = f"SELECT rowid FROM cards WHERE {condition} AND {_AVAILABLE} {order} LIMIT {size} OFFSET {offset}"
            query = f"SELECT deck, id, note FROM cards WHERE rowid IN ({page}) {order}"
            rows = self._db.execute(query, self._scope | {"deck": deck}).fetchall()
            yield from rows
            if len(rows) < size:
                return
            offset += size
            size *= 4
