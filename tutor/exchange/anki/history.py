"""An Anki card's log and schedule, as events. Their ids and order come from the file, never from this machine."""

import json
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from ...course.naming import digest
from ...scheduling import events as log
from ...scheduling.events import Event
from ...scheduling.sm2 import AGAIN, EASY, FIRST_EASE, LOWEST_EASE, Schedule
from ...store.log import Key
from ..archive_format import LAST_DAY, LAST_TIME, MAX_NUMBER
from .package import Collection

NEW, LEARNING, GRADUATED, RELEARNING = range(4)  # a card's type
SUSPENDED, DAY_LEARNING = -1, 3  # its queue, where that is not its type
LOG_LEARNING, LOG_REVIEW, LOG_RELEARNING, LOG_FILTERED, LOG_MANUAL = range(5)
TIMESTAMPS = 1_000_000_000  # a due number above this is a time, not a day
NO_KEY = ("", "")
CARDS_AT_ONCE = 1000
NUDGE_MS = 1000  # an export moves a review by up to this, as Anki wants each to have its own millisecond


class Card(NamedTuple):
    id: int
    ord: int
    deck: int
    mod: int
    type: int
    queue: int
    due: int
    ivl: int
    factor: int


LogRow = tuple[int, int, int, int, int, int]  # of the log: card, time, grade, interval, factor and type


def whole_numbers(*columns: str) -> str:
    return ", ".join(f"ifnull(CAST({column} AS INTEGER), 0)" for column in columns)


# In a filtered deck, a card's own deck and due date are set aside in odid and odue.
CARD_COLUMNS = whole_numbers(
    "cards.id", "ord", "CASE WHEN odid THEN odid ELSE did END", "cards.mod", "type", "queue",
    "CASE WHEN odid AND odue THEN odue ELSE due END", "ivl", "factor",
)  # fmt: skip
_LOG = f"""SELECT cid, {whole_numbers("id", "ease", "ivl", "factor", "type")} FROM revlog
           WHERE cid IN (SELECT value FROM json_each(?)) AND +id BETWEEN 1 AND {LAST_TIME} ORDER BY cid, id"""


def logs_of(collection: Collection, card_ids: list[int]) -> dict[int, list[LogRow]]:
    rows = collection.rows(_LOG, json.dumps(card_ids))
    return {card_id: list(its) for card_id, its in groupby(rows, itemgetter(0))}


def log_summaries(collection: Collection) -> dict[int, str]:
    """For each card, something that changes when its log does."""
    return dict(collection.rows("SELECT cid, count(*) || ' ' || min(id) || ' ' || max(id) FROM revlog GROUP BY cid"))


def first_review(summary: str | None) -> int | None:
    """Its time, from the summary of a card's log."""
    time = (summary or "").split()[1:2]
    return int(time[0]) if time and time[0].isdecimal() else None


def new_events(collection: Collection, card: Card, rows: list[LogRow], key: Key, known: list[Event]) -> Iterator[Event]:
    """What the card and its log's `rows` add to `known`, its events here."""
    deck, card_id = key
    prefix = "" if key == NO_KEY else log.imported_prefix(key)
    logged = _logged(collection, rows, prefix, deck, card_id)
    fresh = _unmatched(logged, known) if known else logged
    yield from fresh

    last_time = rows[-1][1] if rows else -1
    changed = min(max(card.mod * 1000, 0), LAST_TIME)
    seq = max(changed + 999, last_time + 1)
    if any(event.id.startswith(log.IMPORTED) and event.seq > seq for event in known):
        return  # a newer export has been here
    ids = {event.id for event in known}

    def state(kind: str, seq: int, mode: str | None = None, schedule: Schedule | None = None) -> list[Event]:
        name = f"{prefix}{seq:x}-{digest(kind, mode, schedule, size=3)}"
        time = min(seq, max(changed, last_time))
        day = collection.calendar.day(time // 1000)
        return [] if name in ids else [Event(seq, name, time, day, kind, deck, card_id, mode, None, *(schedule or ()))]

    scheduling = [event for event in logged if event.mode != log.PRACTICE]
    if card.type == NEW:
        if fresh and scheduling and scheduling[-1].kind != log.RESET:
            yield from state(log.RESET, scheduling[-1].seq + 1)
    else:
        schedule = _schedule(collection, card, scheduling[-1].streak or 0 if scheduling else 0)
        # Flagging or moving a card also marks it as changed, and that must not undo a review done here.
        heard = any(event.due is not None and event[9:12] == schedule[:3] for event in known)
        if not heard or any(event.mode != log.PRACTICE for event in fresh):
            yield from state(log.SET_SCHEDULE, seq, schedule=schedule)
    switches = [event.mode for event in log.in_force(known) if event.kind == log.SUSPEND and event.seq <= seq]
    if (card.queue == SUSPENDED) != (switches[-1:] == [log.ON]):
        yield from state(log.SUSPEND, seq, log.ON if card.queue == SUSPENDED else log.OFF)


def _logged(collection: Collection, rows: list[LogRow], prefix: str, deck: str, item: str) -> list[Event]:
    events = []
    last_day = streak = 0
    day_at = collection.calendar.day
    for _card, time, grade, interval, factor, kind in rows:
        name = f"{prefix}{time:x}"
        day = day_at(time // 1000)
        if not AGAIN <= grade <= EASY:
            if kind == LOG_MANUAL and not factor and not interval:  # Anki's "Reset"
                last_day = streak = 0
                events.append(Event(time, name, time, day, log.RESET, deck, item))
            continue
        if collection.three_buttons and kind in (LOG_LEARNING, LOG_RELEARNING) and grade > AGAIN:
            grade = min(grade + 1, EASY)
        if kind == LOG_FILTERED and not factor:  # with a factor, it was an early review and moved the schedule
            events.append(Event(time, name, time, day, log.GRADE, deck, item, log.PRACTICE, grade))
            continue
        mode = log.REPEAT
        if day != last_day:
            mode = log.REVIEW
            last_day = day
            streak = 0 if grade == AGAIN else streak + 1
        if not 1 <= interval <= MAX_NUMBER:  # a negative one is a learning step, in seconds
            interval = min(max(interval, 1), MAX_NUMBER)
        due = min(day + interval, LAST_DAY)
        ease = _ease(factor) or FIRST_EASE
        events.append(Event(time, name, time, day, log.GRADE, deck, item, mode, grade, due, interval, ease, streak))
    return events


@lru_cache(maxsize=1024)
def _ease(factor: int) -> int:
    """0 if there is none: a learning card has none yet, and FSRS logs a difficulty in its place."""
    return min((factor + 5) // 10, MAX_NUMBER) if factor >= 10 * LOWEST_EASE else 0


def _schedule(collection: Collection, card: Card, streak: int) -> Schedule:
    calendar = collection.calendar
    due = calendar.day(card.due) if card.due > TIMESTAMPS else calendar.first_day + card.due
    streak = max(streak, 2) if card.type == GRADUATED else 0
    interval = min(max(card.ivl, 0), MAX_NUMBER)
    return Schedule(min(max(due, 1), LAST_DAY), interval, _ease(card.factor) or FIRST_EASE, streak)


def _unmatched(logged: list[Event], known: list[Event]) -> list[Event]:
    """Leave out what was imported before, and our own reviews that have been to Anki and back."""
    ids = {event.id for event in known}
    in_file = {event.id for event in logged}
    spare: dict[tuple[str, int | None], list[int]] = {}
    for event in sorted(known, key=lambda event: event.time):
        if event.id not in in_file:
            spare.setdefault((event.kind, event.grade), []).append(event.time)
    fresh = []
    for event in (event for event in logged if event.id not in ids):
        times = spare.get((event.kind, event.grade), [])
        index = bisect_left(times, event.time - NUDGE_MS)
        if index < len(times) and times[index] <= event.time:
            del times[index]
        else:
            fresh.append(event)
    return fresh
