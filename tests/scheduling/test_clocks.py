"""A wrong clock, or a flight, does no lasting harm."""

import pytest
from statlearn.scheduling.queue import CardRef
from statlearn.scheduling.sm2 import AGAIN, GOOD
from statlearn.sessions import grading
from statlearn.sessions.lesson import LessonSession
from statlearn.sessions.review import Review
from statlearn.store.queries.browse import find_cards
from statlearn.store.queries.progress import days_in_a_row, lesson_progress, up_next
from statlearn.store.queries.queue import Queue
from statlearn.store.queries.stats import calendar

from tests.support.learners import Clock, write_deck
from tests.support.machines import deck

CARD = CardRef("mine", "a")


def grade(workspace, value=GOOD, card=CARD):
    grading.grade_card(workspace, card, value)
    return workspace.store.card(*card)


@pytest.mark.parametrize("scheduler", ["sm2", "fsrs"])
def test_a_card_graded_a_year_ahead_comes_back_and_grows_only_once(home, open_workspace, clock, scheduler):
    write_deck(home, "a", "b")
    workspace = open_workspace(scheduler=scheduler)
    grade(workspace)
    clock.advance(days=365)
    ahead = grade(workspace)
    grading.toggle_buried(workspace.store, CardRef("mine", "b"))
    clock.advance(days=-363)
    assert Queue(workspace).cards() == [CARD, CardRef("mine", "b")]
    assert [found.card for found in find_cards(workspace, "is:due")] == [CARD]
    assert max(calendar(workspace.store)) <= workspace.store.today
    state = grade(workspace)
    assert (state.due, state.interval) == (workspace.store.today + ahead.interval, ahead.interval)
    assert CARD not in Queue(workspace).cards()
    clock.advance(days=state.interval)
    assert grade(workspace).interval > state.interval


@pytest.mark.parametrize(("studied", "behind"), [(2, 400), (20, 3000), (50, 30)])
def test_a_clock_that_is_behind_brings_nothing_forward(home, open_workspace, clock, studied, behind):
    write_deck(home, *map(str, range(studied)))
    workspace = open_workspace()
    for number in range(studied):
        grade(workspace, card=CardRef("mine", str(number)))
        clock.advance(days=1)
    clock.advance(days=-behind)
    assert all(workspace.store.card(*card).last_day < workspace.store.today for card in Queue(workspace).cards())
    assert "clock" in workspace.warnings()[0]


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
        with one.workspace(clock=Clock("2027-06-07 12:00")) as workspace:
            state = workspace.store.card(*CARD)
            assert (state.interval, state.streak, state.due) == (1, 0, workspace.store.today)


def test_a_lesson_resumes_where_it_was_last_opened_whatever_the_clock_said(open_workspace, clock):
    workspace = open_workspace()
    clock.advance(days=365)
    LessonSession("curse", workspace.lesson("curse"), workspace.store).go(5)
    clock.advance(days=-365)
    LessonSession("probability", workspace.lesson("probability"), workspace.store).go(2)
    following = up_next(lesson_progress(workspace))
    assert (following.outline.name, following.place) == ("probability", 2)


def test_flying_west_gives_no_second_days_cards_and_ends_no_run(home, open_workspace, clock, time_zone):
    write_deck(home, *"abcdefgh")
    time_zone("JST-9")
    clock.set("2027-03-01 09:00")
    workspace = open_workspace(new_per_day=2)
    for _day in range(2):
        clock.advance(days=1)
        review = Review(workspace)
        while review.card:
            review.grade(GOOD)
    time_zone("PST8")
    clock.advance(hours=1)
    assert (Queue(workspace).cards(), days_in_a_row(workspace.store)) == ([], 2)


@pytest.mark.parametrize(("zone", "run"), [("JST-9", 2), ("PST8", 1)])
def test_a_day_lost_at_the_date_line_ends_no_run_but_a_day_off_does(home, open_workspace, clock, time_zone, zone, run):
    write_deck(home, "a")
    time_zone("PST8")
    clock.set("2027-03-01 20:00")
    grade(workspace := open_workspace())
    time_zone(zone)
    clock.set("2027-03-03 08:00")
    assert days_in_a_row(workspace.store) == run - 1
    grade(workspace)
    assert days_in_a_row(workspace.store) == run
