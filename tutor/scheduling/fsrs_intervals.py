"""FSRS intervals. A card's memory state is replayed from its log, so switching scheduler stores nothing."""

from datetime import UTC, datetime

import fsrs

from . import events as log
from .events import Event
from .sm2 import AGAIN, LONGEST_INTERVAL, Schedule

MIDDLING_DIFFICULTY = 5.0


def fsrs_schedule(history: list[Event], sm2: Schedule, grade: int, today: int, retention: float) -> Schedule:
    """`sm2` with FSRS's interval. Its ease and streak are kept up, so that SM-2 can take over again."""
    scheduler = fsrs.Scheduler(
        desired_retention=retention,
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=LONGEST_INTERVAL,
        enable_fuzzing=False,
    )
    card = fsrs.Card(card_id=0)
    day = 0
    for event in history:
        if event.kind == log.RESET:
            card = fsrs.Card(card_id=0)
        elif event.mode in (log.REVIEW, log.REPEAT, log.MISSED):
            day = max(day, event.day)
            card, _entry = scheduler.review_card(card, fsrs.Rating(event.grade or AGAIN), _moment(day))
        elif event.kind == log.SET_SCHEDULE and card.stability is None and (known := event.schedule) and known.streak:
            # Imported without its history: an interval is the time to 90% recall, which is what stability means.
            day = min(max(1, known.due - known.interval), today)
            stability = float(max(1, known.interval))
            card = fsrs.Card(0, fsrs.State.Review, None, stability, MIDDLING_DIFFICULTY, last_review=_moment(day))
    now = _moment(max(day, today))
    card, _entry = scheduler.review_card(card, fsrs.Rating(grade), now)
    interval = max(1, (card.due - now).days)
    streak = max(sm2.streak, 2) if grade != AGAIN and interval >= 6 else sm2.streak
    return Schedule(today + interval, interval, sm2.ease, streak)


def _moment(day: int) -> datetime:
    return datetime.fromordinal(day).replace(tzinfo=UTC)
