"""A wrong clock, or a flight, does no lasting harm."""

import pytest

from statlearn.study import scheduling
from statlearn.study.browse import find_cards
from statlearn.study.progress import days_in_a_row, lesson_progress, up_next
from statlearn.study.queue import CardRef, Queue
from statlearn.study.review import Review
from statlearn.study.sm2 import AGAIN, GOOD
from statlearn.study.stats import calendar
from statlearn.study.walk import LessonSession
from tests.support.learners import Clock, write_deck
from tests.support.machines import deck

CARD = CardRef("mine", "a")


def grade(learner, value=GOOD, card=CARD):
    scheduling.grade_card(learner, card, value)
    return learner.store.card(*card)


@pytest.mark.parametrize("scheduler", ["sm2", "fsrs"])
def test_a_card_graded_a_year_ahead_comes_back_and_grows_only_once(home, open_learner, clock, scheduler):
    write_deck(home, "a", "b")
    learner = open_learner(scheduler=scheduler)
    grade(learner)
    clock.advance(days=365)
    ahead = grade(learner)
    scheduling.toggle_buried(learner.store, CardRef("mine", "b"))
    clock.advance(days=-363)
    assert Queue(learner).cards() == [CARD, CardRef("mine", "b")]
    assert [found.card for found in find_cards(learner, "is:due")] == [CARD]
    assert max(calendar(learner.store)) <= learner.store.today
    state = grade(learner)
    assert (state.due, state.interval) == (learner.store.today + ahead.interval, ahead.interval)
    assert CARD not in Queue(learner).cards()
    clock.advance(days=state.interval)
    assert grade(learner).interval > state.interval


@pytest.mark.parametrize(("studied", "behind"), [(2, 400), (20, 3000), (50, 30)])
def test_a_clock_that_is_behind_brings_nothing_forward(home, open_learner, clock, studied, behind):
    write_deck(home, *map(str, range(studied)))
    learner = open_learner()
    for number in range(studied):
        grade(learner, card=CardRef("mine", str(number)))
        clock.advance(days=1)
    clock.advance(days=-behind)
    assert all(learner.store.card(*card).last_day < learner.store.today for card in Queue(learner).cards())
    assert "clock" in learner.warnings()[0]


@pytest.mark.parametrize("misdated", ["a", "b"])
def test_after_a_wrong_clock_the_later_review_still_wins(here, machine, misdated):
    here.write("cards/mine.toml", deck(a=1, b=2, c=3))
    here.grade("a", clock=Clock("2027-06-01 12:00"))
    here.grade(misdated, clock=Clock("2028-06-01 12:00"))
    (there := machine("there")).take(here)
    for front in "ccca":
        here.grade(front, GOOD, clock=Clock("2027-06-03 12:00"))
    there.grade("a", AGAIN, clock=Clock("2027-06-06 12:00"))
    here.sync(there)
    for one in (here, there):
        with one.learner(clock=Clock("2027-06-07 12:00")) as learner:
            state = learner.store.card(*CARD)
            assert (state.interval, state.streak, state.due) == (1, 0, learner.store.today)


def test_a_lesson_resumes_where_it_was_last_opened_whatever_the_clock_said(open_learner, clock):
    learner = open_learner()
    clock.advance(days=365)
    LessonSession("curse", learner.lesson("curse"), learner.store).go(5)
    clock.advance(days=-365)
    LessonSession("probability", learner.lesson("probability"), learner.store).go(2)
    following = up_next(lesson_progress(learner))
    assert (following.outline.name, following.place) == ("probability", 2)


def test_flying_west_gives_no_second_days_cards_and_ends_no_run(home, open_learner, clock, time_zone):
    write_deck(home, *"abcdefgh")
    time_zone("JST-9")
    clock.set("2027-03-01 09:00")
    learner = open_learner(new_per_day=2)
    for _day in range(2):
        clock.advance(days=1)
        review = Review(learner)
        while review.card:
            review.grade(GOOD)
    time_zone("PST8")
    clock.advance(hours=1)
    assert (Queue(learner).cards(), days_in_a_row(learner.store)) == ([], 2)


@pytest.mark.parametrize(("zone", "run"), [("JST-9", 2), ("PST8", 1)])
def test_a_day_lost_at_the_date_line_ends_no_run_but_a_day_off_does(home, open_learner, clock, time_zone, zone, run):
    write_deck(home, "a")
    time_zone("PST8")
    clock.set("2027-03-01 20:00")
    grade(learner := open_learner())
    time_zone(zone)
    clock.set("2027-03-03 08:00")
    assert days_in_a_row(learner.store) == run - 1
    grade(learner)
    assert days_in_a_row(learner.store) == run
