"""An Anki card's log and schedule, as events. Their ids and order come from the file, never from this machine."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from statlearn.course.naming import digest
from statlearn.exchange.anki.package import Collection
from statlearn.exchange.archive_format import LAST_DAY, LAST_TIME, MAX_NUMBER
from statlearn.study import events as log
from statlearn.study.events import Event
from statlearn.study.sm2 import AGAIN, EASY, FIRST_EASE, LOWEST_EASE, Schedule

NEW, LEARNING, GRADUATED, RELEARNING = range(4)  # a card's type
SUSPENDED, DAY_LEARNING = -1, 3  # its queue, where that is not its type
LOG_LEARNING, LOG_REVIEW, LOG_RELEARNING, LOG_FILTERED, LOG_MANUAL = range(5)
TIMESTAMPS = 1_000_000_000  # a due number above this is a time, not a day
IMPORTED = "anki-"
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


class Row(NamedTuple):
    time: int
    grade: int
    ivl: int
    factor: int
    type: int


def whole_numbers(*columns: str) -> str:
    return ", ".join(f"ifnull(CAST({column} AS INTEGER), 0)" for column in columns)


# In a filtered deck, a card's own deck and due date are set aside in odid and odue.
CARD_COLUMNS = whole_numbers(
    "cards.id", "ord", "CASE WHEN odid THEN odid ELSE did END", "cards.mod", "type", "queue",
    "CASE WHEN odid AND odue THEN odue ELSE due END", "ivl", "factor",
)  # fmt: skip
_LOG = f"""SELECT {whole_numbers("id", "ease", "ivl", "factor", "type")} FROM revlog
           WHERE cid = ? AND id BETWEEN 1 AND {LAST_TIME} ORDER BY id"""


def new_events(collection: Collection, card: Card, deck: str, card_id: str, known: list[Event]) -> Iterator[Event]:
    """What the file adds to `known`, the card's events here."""
    prefix = f"{IMPORTED}{digest(deck, card_id, size=8)}-"
    rows = [Row._make(row) for row in collection.rows(_LOG, card.id)]
    logged = list(_logged(collection, card, rows, prefix, deck, card_id))
    fresh = _unmatched(logged, known) if known else logged
    yield from fresh

    changed = min(max(card.mod * 1000, 0), LAST_TIME)
    seq = max(changed + 999, rows[-1].time + 1 if rows else 0)
    if any(event.id.startswith(IMPORTED) and event.seq > seq for event in known):
        return  # a newer export has been here
    ids = {event.id for event in known}

    def state(kind: str, seq: int, mode: str | None = None, schedule: Schedule | None = None) -> list[Event]:
        name = f"{prefix}{seq:x}-{digest(kind, mode, schedule, size=3)}"
        time = min(seq, max(changed, rows[-1].time if rows else 0))
        event = Event(seq, name, time, collection.calendar.day(time // 1000), kind, deck, card_id, mode)
        return [] if name in ids else [event._replace(**schedule._asdict()) if schedule else event]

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


def _logged(collection: Collection, card: Card, rows: list[Row], prefix: str, deck: str, item: str) -> Iterator[Event]:
    last_day = streak = 0
    for time, grade, interval, factor, kind in rows:
        name, day = f"{prefix}{time:x}", collection.calendar.day(time // 1000)
        if not AGAIN <= grade <= EASY:
            if kind == LOG_MANUAL and not factor and not interval:  # Anki's "Reset"
                last_day = streak = 0
                yield Event(time, name, time, day, log.RESET, deck, item)
            continue
        if collection.three_buttons and kind in (LOG_LEARNING, LOG_RELEARNING) and grade > AGAIN:
            grade = min(grade + 1, EASY)
        if kind == LOG_FILTERED and not factor:  # with a factor, it was an early review and moved the schedule
            yield Event(time, name, time, day, log.GRADE, deck, item, log.PRACTICE, grade)
            continue
        mode = log.REPEAT if day == last_day else log.REVIEW
        if mode == log.REVIEW:
            last_day, streak = day, 0 if grade == AGAIN else streak + 1
        interval = min(max(interval, 1), MAX_NUMBER)  # a negative one is a learning step, in seconds
        due, ease = min(day + interval, LAST_DAY), _ease(factor) or FIRST_EASE
        yield Event(time, name, time, day, log.GRADE, deck, item, mode, grade, due, interval, ease, streak)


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
