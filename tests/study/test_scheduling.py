import random
from datetime import UTC, date, datetime, timedelta

import fsrs
import pytest
import supermemo2

from statlearn.study import scheduling, sm2
from statlearn.study.days import iso
from statlearn.study.queue import CardRef, Queue
from statlearn.study.sm2 import AGAIN, EASY, GOOD, HARD, Schedule
from tests.support.learners import write_deck

CARD = CardRef("mine", "a")


@pytest.fixture(autouse=True)
def deck(home):
    write_deck(home, "a")


def schedules(grades):
    schedule, found = None, []
    for grade in grades:
        found.append(schedule := sm2.after(schedule, grade, schedule.due if schedule else 0))
    return found


def grade(learner, value):
    scheduling.grade_card(learner, CARD, value)
    return learner.store.card(*CARD)


@pytest.mark.parametrize(
    ("value", "intervals"),
    [(GOOD, [1, 6, 15, 38, 95, 238]), (EASY, [1, 6, 17, 48, 140, 420]), (HARD, [1, 6, 14, 30, 59, 107])],
)
def test_six_of_one_grade(value, intervals):
    assert [schedule.interval for schedule in schedules([value] * 6)] == intervals


def test_passes_agree_with_the_supermemo2_package():
    chance = random.Random(0)
    for _history in range(200):
        grades = chance.choices([HARD, GOOD, EASY], k=8)
        ours = schedules(grades)
        for value, before, after in zip(grades[1:], ours, ours[1:], strict=False):
            theirs = supermemo2.review(value + 1, before.ease / 100, before.interval, before.streak)
            exact = before.interval * before.ease % 100 == 0  # where its floats may round up a whole number
            assert theirs["interval"] - after.interval in ((0, 1) if exact else (0,))
            assert after.ease / 100 == pytest.approx(theirs["easiness"])


def test_ease_has_a_floor_and_the_interval_a_cap():
    assert schedules([HARD] * 12)[-1].ease == 130
    assert schedules([EASY] * 14)[-1].interval == 36_500


def test_a_lapse_restarts_the_sequence_and_keeps_the_ease():
    found = schedules([EASY, EASY, EASY, AGAIN, GOOD, GOOD, GOOD])
    assert [schedule.interval for schedule in found] == [1, 6, 17, 1, 1, 6, 17]
    assert found[3].ease == found[2].ease == 280


def test_a_late_review_counts_from_its_own_day(open_learner, clock):
    learner = open_learner()
    for wait in (1, 40):
        grade(learner, GOOD)
        clock.advance(days=wait)
    assert grade(learner, GOOD).schedule == Schedule(learner.store.today + 15, 15, 250, 3)


def test_only_the_days_first_grade_moves_the_schedule(open_learner):
    learner = open_learner()
    first = grade(learner, HARD).schedule
    for value in (AGAIN, HARD, EASY):
        assert Queue(learner).cards() == [CARD]
        assert grade(learner, value).schedule == first
    assert Queue(learner).cards() == []
    assert grade(learner, AGAIN).schedule == first
    assert Queue(learner).cards() == []
    assert [event.mode for event in learner.store.events(*CARD)] == ["review", "repeat", "repeat", "repeat", "practice"]


@pytest.mark.parametrize(("starts_at", "due"), [(4, "2027-03-02"), (0, "2027-03-03")])
def test_two_in_the_morning(open_learner, clock, starts_at, due):
    clock.set("2027-03-02 02:00")
    assert iso(grade(open_learner(day_starts_at=starts_at), GOOD).due) == due


@pytest.mark.parametrize("eve", ["2027-03-27", "2027-10-30"])
def test_the_day_turns_at_four_across_a_daylight_saving_change(open_learner, clock, time_zone, eve):
    time_zone("CET-1CEST,M3.5.0,M10.5.0/3")
    morning, learner = date.fromisoformat(eve) + timedelta(days=1), open_learner()
    clock.set(f"{eve} 04:00")
    grade(learner, GOOD)
    clock.set(f"{morning} 03:59")
    assert Queue(learner).count() == 0
    clock.set(f"{morning} 04:00")
    assert Queue(learner).count() == 1


def test_a_change_of_time_zone_rewrites_nothing(open_learner, clock, time_zone):
    time_zone("NZST-12")
    clock.set("2027-03-02 09:00")
    learner = open_learner()
    before = grade(learner, HARD)
    time_zone("HST10")  # the same moment, on 1 March
    assert iso(learner.store.today) == "2027-03-02"
    assert Queue(learner).cards() == [CARD]
    assert grade(learner, GOOD).schedule == before.schedule
    assert [iso(event.day) for event in learner.store.events(*CARD)] == ["2027-03-02", "2027-03-02"]
    assert Queue(learner).cards() == []


def test_a_clock_set_back_keeps_the_order_and_is_reported(open_learner, clock):
    learner = open_learner()
    grade(learner, GOOD)
    clock.advance(days=-400)
    assert "clock" in learner.warnings()[0]
    scheduling.reset(learner.store, CARD)
    assert [event.kind for event in learner.store.events(*CARD)] == ["grade", "reset"]
    assert learner.store.card(*CARD).due is None


def test_fsrs_agrees_with_a_card_kept_by_the_package(open_learner, clock):
    learner, theirs = open_learner(scheduler="fsrs", retention=0.85), fsrs.Card()
    scheduler = fsrs.Scheduler(desired_retention=0.85, learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    for value in (GOOD, EASY, AGAIN, GOOD, HARD, GOOD):
        now = datetime.fromordinal(learner.store.today).replace(tzinfo=UTC)
        theirs, _entry = scheduler.review_card(theirs, fsrs.Rating(value), now)
        state = grade(learner, value)
        assert state.due == theirs.due.toordinal()
        clock.advance(days=state.interval + 2)


def test_switching_scheduler_moves_no_due_date(open_learner, clock):
    intervals = []
    for name in ("sm2", "sm2", "fsrs", "sm2"):
        state = grade(open_learner(scheduler=name), GOOD)
        assert open_learner(scheduler="fsrs").store.card(*CARD) == open_learner().store.card(*CARD) == state
        intervals.append(state.interval)
        clock.advance(days=state.interval)
    assert intervals[2] != 15
    assert intervals[3] == -(-intervals[2] * 5 // 2)


def test_fsrs_starts_an_imported_card_from_its_interval(open_learner):
    learner = open_learner(scheduler="fsrs")
    learner.store.append("set-schedule", *CARD, **Schedule(learner.store.today, 100, 250, 2)._asdict())
    assert 150 < grade(learner, GOOD).interval < 500


@pytest.mark.parametrize("scheduler", ["sm2", "fsrs"])
@pytest.mark.parametrize("days_early", [0, 10])
def test_a_miss_outside_review_restarts_the_card(open_learner, clock, scheduler, days_early):
    learner = open_learner(scheduler=scheduler)
    for _review in range(4):
        clock.advance(days=grade(learner, GOOD).interval)
    clock.advance(days=-days_early)
    scheduling.bring_back(learner.store, CARD)
    assert Queue(learner).cards() == [CARD]
    assert grade(learner, GOOD).interval <= (1 if scheduler == "sm2" else 6)
