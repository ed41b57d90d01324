"""Which cards to show today, and in what order."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from statlearn.study.learner import Learner
from statlearn.study.store import FROM_LESSON, OWN

# These repeat the conditions of the partial indexes, which is what lets SQLite use them.
_SCHEDULED = "note IS NOT NULL AND due IS NOT NULL AND NOT suspended"
_NEW = "note IS NOT NULL AND due IS NULL AND NOT suspended"
_CHOSEN = "(:decks IS NULL OR deck IN (SELECT value FROM json_each(:decks)))"
_AVAILABLE = f"buried_until <= :today AND {_CHOSEN}"
_MOST_AT_RISK = "ORDER BY (:today - due + 1.0) / max(interval, 1) DESC, rowid"


class CardRef(NamedTuple):
    deck: str
    id: str


class Queue:
    """Today's cards at this moment, from the given decks or from all."""

    def __init__(self, learner: Learner, decks: Sequence[str] | None = None) -> None:
        self._db, self._config, self.today = learner.store.db, learner.config, learner.store.today
        self._scope = {"today": self.today, "decks": None if decks is None else json.dumps(decks)}

    def cards(self, ordered: bool = True) -> list[CardRef]:
        """Misses, reviews, the lessons' new cards, the learner's own new cards, then today's repeats."""
        seen_today = self._db.execute(
            "SELECT deck, note, first_day, rank FROM cards WHERE last_day = :today", self._scope
        ).fetchall()
        started = sum(first_day == self.today and rank == OWN for _deck, _note, first_day, rank in seen_today)
        reviewed = sum(first_day != self.today for _deck, _note, first_day, _rank in seen_today)
        notes = {(deck, note) for deck, note, _first_day, _rank in seen_today}

        def one_a_note(condition: str, order: str, limit: int | None = None) -> list[CardRef]:
            def fresh() -> Iterator[CardRef]:
                for deck, card_id, note in self._rows(condition, order):
                    if (deck, note) not in notes:
                        notes.add((deck, note))
                        yield CardRef(deck, card_id)

            return list(islice(fresh(), None if limit is None else max(0, limit)))

        in_order = "ORDER BY rank, deck, position"
        repeats = self._rows(
            "last_day >= :today AND +due > :today AND repeat_seq AND note IS NOT NULL AND NOT suspended",
            "ORDER BY repeat_seq",
        )
        return [
            *one_a_note(f"{_NEW} AND rank < {FROM_LESSON}", in_order),
            *one_a_note(
                f"{_SCHEDULED} AND due <= :today",
                _MOST_AT_RISK if ordered else "",
                self._config.reviews_per_day - reviewed,
            ),
            *one_a_note(f"{_NEW} AND rank = {FROM_LESSON}", in_order),
            *one_a_note(f"{_NEW} AND rank = {OWN}", in_order, self._config.new_per_day - started),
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

    def _rows(self, condition: str, order: str) -> Iterator[tuple[str, str, str]]:
        """In growing pages: SQLite keeps only a page in its sorter, and holds no lock between them."""
        offset, size = 0, 2 * self._config.reviews_per_day if order == _MOST_AT_RISK else 256
        while True:
            page = f"SELECT rowid FROM cards WHERE {condition} AND {_AVAILABLE} {order} LIMIT {size} OFFSET {offset}"
            query = f"SELECT deck, id, note FROM cards WHERE rowid IN ({page}) {order}"
            rows = self._db.execute(query, self._scope).fetchall()
            yield from rows
            if len(rows) < size:
                return
            offset, size = offset + size, size * 4
