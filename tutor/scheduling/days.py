"""Study days: local calendar days that turn over at a set hour. A day is held as its date's ordinal."""

from datetime import date, datetime, timedelta


def study_day(timestamp: float, starts_at: int) -> int:
    # Arithmetic on the wall clock, so that a 23- or 25-hour day is still one day.
    return (datetime.fromtimestamp(timestamp) - timedelta(hours=starts_at)).toordinal()


def iso(day: int) -> str:
    return date.fromordinal(day).isoformat()
