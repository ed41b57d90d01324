"""SM-2, after Wozniak's 1990 description. Ease is kept in hundredths, so that no rounding creeps in."""

from typing import NamedTuple

AGAIN, HARD, GOOD, EASY = GRADES = (1, 2, 3, 4)
EASE_CHANGE = {HARD: -14, GOOD: 0, EASY: 10}
FIRST_EASE = 250
LOWEST_EASE = 130
LONGEST_INTERVAL = 36_500


class Schedule(NamedTuple):
    due: int
    interval: int
    ease: int
    streak: int  # passes since the last failure


def after(schedule: Schedule | None, grade: int, today: int) -> Schedule:
    """The schedule that a review produces. `schedule` is None for a new card."""
    _due, interval, ease, streak = schedule or (today, 0, FIRST_EASE, 0)
    if grade == AGAIN:
        return Schedule(today + 1, 1, ease, 0)
    interval = (1, 6)[streak] if streak < 2 else min(max(1, -(-interval * ease // 100)), LONGEST_INTERVAL)
    return Schedule(today + interval, interval, max(LOWEST_EASE, ease + EASE_CHANGE[grade]), streak + 1)
