"""The log's entries. Everything that a learner does is one of these, and none is ever changed."""

from collections.abc import Iterable
from typing import NamedTuple

from statlearn.study.sm2 import Schedule

ANSWER, GRADE, SET_SCHEDULE, SUSPEND, BURY, RESET, UNDO = KINDS = (
    "answer", "grade", "set-schedule", "suspend", "bury", "reset", "undo",
)  # fmt: skip
REVIEW, REPEAT, PRACTICE = GRADE_MODES = ("review", "repeat", "practice")
OPENED, PASSED, ANSWERED, EXAM = ANSWER_MODES = ("opened", "passed", "answered", "exam")
ON, OFF = "on", "off"
MISSED = "missed"  # the mode of a set-schedule that follows a miss outside review
GUESSING, FAIRLY_SURE, SURE = CONFIDENCES = (1, 2, 3)


class Event(NamedTuple):
    """Events are ordered by (seq, id), which is the order of these tuples."""

    seq: int  # `time`, or one more than the latest seq in the log if the clock is behind it
    id: str
    time: int  # UTC, in milliseconds
    day: int  # the study day on which it happened
    kind: str
    scope: str  # a deck; for an answer, a lesson
    item: str  # a card's id; for an answer, a step's
    mode: str | None = None  # one of GRADE_MODES or ANSWER_MODES; MISSED; ON or OFF for suspend and bury
    grade: int | None = None  # 1 to 4; for an answer, 1 if right and 0 if wrong
    due: int | None = None  # with the next three, the schedule produced
    interval: int | None = None
    ease: int | None = None
    streak: int | None = None
    detail: str | None = None  # for an undo, the id of its target; for an answer, JSON

    @property
    def schedule(self) -> Schedule | None:
        if self.due is None:
            return None
        return Schedule(self.due, self.interval or 0, self.ease or 0, self.streak or 0)


def in_force(events: Iterable[Event]) -> list[Event]:
    """One item's events in order, less the undos and what they undid."""
    ordered = sorted(events)
    undone = {event.detail for event in ordered if event.kind == UNDO}
    return [event for event in ordered if event.kind != UNDO and event.id not in undone]
