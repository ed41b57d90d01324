"""The log's entries. Everything that a learner does is one of these, and none is ever changed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .sm2 import Schedule

ANSWER, GRADE, SET_SCHEDULE, SUSPEND, BURY, RESET, UNDO, REDATE = KINDS = (
    "answer", "grade", "set-schedule", "suspend", "bury", "reset", "undo", "redate",
)  # fmt: skip
REVIEW, REPEAT, PRACTICE = GRADE_MODES = ("review", "repeat", "practice")
OPENED, PASSED, ANSWERED, EXAM = ANSWER_MODES = ("opened", "passed", "answered", "exam")
ON = "on"
OFF = "off"
MISSED = "missed"  # the mode of a set-schedule that follows a miss outside review
IMPORTED = "anki-"
GUESSING, FAIRLY_SURE, SURE = CONFIDENCES = (1, 2, 3)


class Event(NamedTuple):
    """Events are ordered by (seq, id), which is the order of these tuples."""

    seq: int  # `time`, or a little more where that is needed to follow another event
    id: str
    time: int  # UTC, in milliseconds
    day: int  # the study day on which it happened
    kind: str
    scope: str  # the deck that the card began in; for an answer, a lesson
    item: str  # the id that it began with; for an answer, a step's
    mode: str | None = None  # one of GRADE_MODES or ANSWER_MODES; MISSED; ON or OFF for suspend and bury
    grade: int | None = None  # 1 to 4; for an answer, 1 if right and 0 if wrong
    due: int | None = None  # with the next three, the schedule produced
    interval: int | None = None
    ease: int | None = None
    streak: int | None = None
    detail: str | None = None  # for an undo or a redate, the id of its target; for an answer, JSON
    zone: int | None = None  # minutes east of UTC

    @property
    def schedule(self) -> Schedule | None:
        if self.due is None:
            return None
        return Schedule(self.due, self.interval or 0, self.ease or 0, self.streak or 0)


def imported_prefix(key: tuple[str, str]) -> str:
    """What the ids of a card's events from Anki start with."""
    from ..course.naming import digest  # only an import needs hashlib

    return f"{IMPORTED}{digest(*key, size=8)}-"


def in_force(events: Iterable[Event]) -> list[Event]:
    """Events in order, less those undone. One that has been redated takes the seq and day of its first redate."""
    ordered = sorted(events)
    corrections = [event for event in ordered if event.kind in (UNDO, REDATE)]
    if not corrections:
        return ordered
    undone = {event.detail for event in corrections if event.kind == UNDO}
    dates = {event.detail: event for event in reversed(corrections) if event.kind == REDATE}
    left = (event for event in ordered if event.kind not in (UNDO, REDATE) and event.id not in undone)
    return sorted(_redated(event, dates.get(event.id)) for event in left)


def _redated(event: Event, redate: Event | None) -> Event:
    if redate is None:
        return event
    due = event.due and max(1, event.due + redate.day - event.day)
    return event._replace(seq=redate.seq, day=redate.day, due=due)


def transferred(events: list[Event], scope: str, item: str) -> Iterator[Event]:
    """A history handed to another card. The log is never changed, so each event is undone and then copied."""
    for event in events:
        yield Event(event.seq, f"{event.id}-undo", event.time, event.day, UNDO, *event[5:7], detail=event.id)
        yield event._replace(id=f"{event.id}-moved", scope=scope, item=item)
