"""A card's events, as rows of Anki's review log."""

import sqlite3
from collections.abc import Iterator

from ...scheduling import events as log
from ...scheduling.events import Event
from ...scheduling.sm2 import FIRST_EASE
from . import history as anki

_INSERT = "INSERT OR IGNORE INTO revlog VALUES (?, ?, -1, ?, ?, ?, ?, 0, ?)"
RevlogRow = tuple[int, int, int, int, int, int, int]  # id, cid, ease, ivl, lastIvl, factor and type


class Revlog:
    """A row's id is its time, so a row whose millisecond is taken moves to the next that is free."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._moved_to: dict[int, int] = {}  # so that many rows of one time do not each try all the others' places

    def add(self, card_id: int, events: list[Event]) -> None:
        rows = list(_rows(card_id, events))
        if self._db.executemany(_INSERT, rows).rowcount == len(rows):
            return
        self._db.executemany("DELETE FROM revlog WHERE id = ? AND cid = ?", (row[:2] for row in rows))
        for time, *rest in rows:
            free = self._moved_to.get(time, time)
            while not self._db.execute(_INSERT, (free, *rest)).rowcount:
                free += 1
            self._moved_to[time] = free


def _rows(card_id: int, events: list[Event]) -> Iterator[RevlogRow]:
    interval = 0
    graduated = False  # for Anki's statistics, a card is being learnt on its first day
    for event in events:
        if event.kind == log.RESET:
            yield event.time, card_id, 0, 0, interval, 0, anki.LOG_MANUAL
            interval = 0
            graduated = False
        elif event.kind != log.GRADE:
            interval = event.interval or interval
            graduated = graduated or bool(event.streak)
        elif event.mode == log.PRACTICE:
            yield event.time, card_id, event.grade or 1, interval, interval, 0, anki.LOG_FILTERED
        else:
            first = event.mode == log.REVIEW
            graduated = graduated or (first and interval > 0)
            kind = anki.LOG_LEARNING if not graduated else anki.LOG_REVIEW if first else anki.LOG_RELEARNING
            factor = 10 * (event.ease or FIRST_EASE)
            yield event.time, card_id, event.grade or 1, event.interval or 0, interval, factor, kind
            interval = event.interval or 0
