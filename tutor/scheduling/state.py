"""What the log says about one card or one step. The store keeps these as a cache."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from . import events as log
from .events import Event
from .sm2 import AGAIN, GOOD, Schedule

LEECH_LAPSES = 5
MATURE_INTERVAL = 21
LONGEST_BURIAL = 2  # days: until tomorrow, in any time zone


class CardState(NamedTuple):
    due: int | None = None  # None for a new card
    interval: int = 0
    ease: int = 0
    streak: int = 0
    reviews: int = 0  # grades in the log, of any mode
    lapses: int = 0
    first_day: int = 0  # the day on which it was reviewed as a new card
    last_day: int = 0  # the day of its latest review
    repeat_seq: int = 0  # if it is to come back on `last_day`, the seq of the grade that says so
    suspended: int = 0
    buried_until: int = 0

    @property
    def schedule(self) -> Schedule | None:
        return None if self.due is None else Schedule(self.due, self.interval, self.ease, self.streak)

    @property
    def leech(self) -> bool:
        return self.lapses >= LEECH_LAPSES and self.interval < MATURE_INTERVAL

    def as_of(self, today: int, horizon: int) -> "CardState":
        """What a clock that was ahead has put off is not put off."""
        state = self
        if self.last_day > horizon and self.due is not None:
            state = state._replace(due=min(self.due, today))
        if self.buried_until > today + LONGEST_BURIAL:
            state = state._replace(buried_until=0)
        return state

    def mode(self, today: int) -> str:
        """What a grade given today would be."""
        if self.due is None or self.due <= today:
            return log.REVIEW
        return log.REPEAT if self.repeat_seq and self.last_day >= today else log.PRACTICE


class StepState(NamedTuple):
    opened_seq: int = 0
    passed: int = 0
    missed: int = 0  # 0 if never; else the most confidence with which it was missed, at least 1
    answer: str | None = None  # the detail of the latest answer in the lesson


def card_state(events: Iterable[Event]) -> CardState:
    """`events` are those in force, in order."""
    latest: Event | None = None
    reviews = lapses = first_day = last_day = repeat_seq = suspended = buried_until = 0
    for event in events:
        if event.kind == log.GRADE:
            reviews += 1
            if event.mode == log.REVIEW:
                lapses += event.grade == AGAIN and latest is not None and event.day != last_day
                latest, first_day, last_day = event, first_day if latest else event.day, event.day
            if event.mode != log.PRACTICE:
                repeat_seq = event.seq if (event.grade or 0) < GOOD else 0
        elif event.kind == log.SET_SCHEDULE:
            latest = event
            repeat_seq = 0
        elif event.kind == log.RESET:
            latest = None
            lapses = 0
            first_day = 0
            last_day = 0
            repeat_seq = 0
        elif event.kind == log.SUSPEND:
            suspended = event.mode == log.ON
        elif event.kind == log.BURY:
            buried_until = event.day + 1 if event.mode == log.ON else 0
    due, interval, ease, streak = (latest.schedule if latest else None) or (None, 0, 0, 0)
    return CardState(
        due, interval, ease, streak, reviews, lapses, first_day, last_day, repeat_seq, int(suspended), buried_until
    )


def step_state(events: Iterable[Event]) -> StepState:
    opened_seq, passed, missed, answer = StepState()
    for event in events:
        if event.mode == log.OPENED:
            opened_seq = event.seq
        elif event.mode == log.PASSED:
            passed = 1
        elif event.mode == log.ANSWERED:
            passed = 1
            answer = event.detail
        if event.grade == 0:
            missed = max(missed, json.loads(event.detail or "{}").get("sure") or 1)
    return StepState(opened_seq, passed, missed, answer)
