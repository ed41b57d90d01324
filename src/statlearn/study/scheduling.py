"""Recording what a learner does to a card, under the scheduler that they have chosen."""

from statlearn.study import events as log
from statlearn.study import sm2
from statlearn.study.events import Event
from statlearn.study.learner import Learner
from statlearn.study.queue import CardRef
from statlearn.study.sm2 import Schedule
from statlearn.study.store import Store


def next_schedule(learner: Learner, card: CardRef, grade: int, today: int) -> Schedule:
    """What a review would produce."""
    state = learner.store.card(*card)
    if state.schedule and grade != sm2.AGAIN and state.last_day > learner.store.horizon:
        # Its last review was made under a wrong clock. This one only dates it afresh.
        return state.schedule._replace(due=today + state.interval)
    schedule = sm2.after(state.schedule, grade, today)
    if learner.config.scheduler == "fsrs":
        from statlearn.study.fsrs_intervals import fsrs_schedule

        return fsrs_schedule(learner.store.events(*card), schedule, grade, today, learner.config.retention)
    return schedule


def grade_card(learner: Learner, card: CardRef, grade: int, practice: bool = False) -> Event:
    store = learner.store
    with store.transaction():  # so that a grade from another running copy is seen first
        state, today = store.card(*card), store.today
        mode = log.PRACTICE if practice else state.mode(today)
        schedule = next_schedule(learner, card, grade, today) if mode == log.REVIEW else state.schedule
        produced = schedule._asdict() if schedule else {}
        return store.append(log.GRADE, *card, day=today, mode=mode, grade=grade, **produced)


def toggle_suspended(store: Store, card: CardRef) -> Event:
    return store.append(log.SUSPEND, *card, mode=log.OFF if store.card(*card).suspended else log.ON)


def toggle_buried(store: Store, card: CardRef) -> Event:
    return store.append(log.BURY, *card, mode=log.OFF if store.card(*card).buried_until > store.today else log.ON)


def reset(store: Store, card: CardRef) -> Event:
    return store.append(log.RESET, *card)


def undo(store: Store, event: Event) -> None:
    store.append_under((event.scope, event.item), log.UNDO, detail=event.id)


def bring_back(store: Store, card: CardRef) -> None:
    """A scheduled card that was missed outside review starts over: today, or tomorrow if it has had its review."""
    state, today = store.card(*card), store.today
    if state.due is not None:
        schedule = Schedule(min(state.due, today + (state.last_day >= today)), 1, state.ease, 0)
        store.append(log.SET_SCHEDULE, *card, mode=log.MISSED, **schedule._asdict())
