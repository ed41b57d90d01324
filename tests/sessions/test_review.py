import pytest
from statlearn.scheduling.queue import CardRef
from statlearn.scheduling.sm2 import AGAIN, GOOD, Schedule
from statlearn.sessions import grading
from statlearn.sessions.lesson import LessonSession
from statlearn.sessions.review import Review
from statlearn.store.queries.queue import Queue
from statlearn.tasks.choice import ChoiceTask

from tests.support.learners import cards_toml, write, write_deck


def finish(review):
    seen = []
    while review.card:
        seen.append(review.card.id)
        review.grade(GOOD)
    return seen


def test_own_cards_come_under_the_daily_limit(home, open_workspace, clock):
    write_deck(home, *"abcde")
    workspace = open_workspace(new_per_day=3)
    assert finish(Review(workspace)) == ["a", "b", "c"]
    assert Queue(open_workspace(new_per_day=3)).count() == 0
    clock.advance(days=1)
    assert finish(Review(workspace)) == ["a", "b", "c", "d", "e"]


def test_a_lessons_cards_join_when_their_step_is_passed(open_workspace):
    workspace = open_workspace(new_per_day=0)
    lesson = workspace.lesson("bias-variance")
    term = lesson.terms[0]
    session = LessonSession("bias-variance", lesson, workspace.store, term.step)
    session.go(session.index + 1)
    assert Queue(workspace).cards() == []
    session.go(session.index - 1)
    session.advance()
    assert CardRef("bias-variance", f"term-{term.id}") in Queue(workspace).cards()
    assert {workspace.note(*card).step for card in Queue(workspace).cards()} == {term.step}


def test_misses_come_first_the_surest_leading(home, open_workspace):
    write_deck(home, "own")
    workspace = open_workspace()
    session, missed = LessonSession("binomial-test", workspace.lesson("binomial-test"), workspace.store), []
    for index in range(len(session.lesson.steps)):
        session.go(index)
        if isinstance(task := session.task, ChoiceTask) and len(missed) < 3:
            task.respond(next(option.id for option in task.options if option is not task.answer))
            task.commit(len(missed) + 1)
            missed.append(f"{session.step.id}#missed")
    assert [card.id for card in Queue(workspace).cards()[:3]] == missed[::-1]


def test_cards_of_one_note_come_on_different_days(home, open_workspace, clock):
    write(home, "cards/mine.toml", '[[card]]\nid = "n"\nkind = "cloze"\nfront = "{{c1::a}} {{c2::b}}"\n')
    workspace, days = open_workspace(), []
    for _day in range(40):
        days.append(finish(Review(workspace)))
        clock.advance(days=1)
    assert max(map(len, days)) == 1
    assert {card for day in days for card in day} == {"n#c1", "n#c2"}


def test_a_backlog_comes_in_portions_most_at_risk_first(home, open_workspace, clock):
    intervals = {"a": 100, "b": 2, "c": 30, "d": 6, "e": 300}
    write_deck(home, *intervals)
    workspace = open_workspace(reviews_per_day=2)
    for name, interval in intervals.items():
        workspace.store.append(
            "set-schedule", "mine", name, **Schedule(workspace.store.today, interval, 250, 3)._asdict()
        )
    clock.advance(days=30)
    assert finish(Review(workspace)) == ["b", "d"]
    assert Queue(workspace).backlog() == 3
    clock.advance(days=1)
    assert finish(Review(workspace)) == ["c", "a"]


def test_undo_restores_the_card_and_the_days_allowance(home, open_workspace):
    write_deck(home, "a", "b", "c")
    workspace = open_workspace(new_per_day=2)
    review, fresh = Review(workspace), workspace.store.card("mine", "a")
    review.grade(AGAIN)
    review.set_aside(grading.toggle_suspended)
    review.undo()
    assert review.card.id == "b"
    review.undo()
    assert (review.card.id, review.remaining, workspace.store.card("mine", "a")) == ("a", 2, fresh)
    assert finish(review) == ["a", "b"]


def test_a_buried_card_returns_tomorrow_and_a_suspended_one_does_not(home, open_workspace, clock):
    write_deck(home, "a", "b")
    review = Review(workspace := open_workspace())
    review.set_aside(grading.toggle_buried)
    review.set_aside(grading.toggle_suspended)
    assert review.card is None
    clock.advance(days=1)
    assert finish(Review(workspace)) == ["a"]


def test_cramming_shuffles_and_moves_no_schedule(home, open_workspace):
    ids = [f"c{number:02}" for number in range(30)]
    write_deck(home, *ids)
    workspace = open_workspace()
    seen = finish(Review(workspace, ["mine"], cram=True))
    assert sorted(seen) == ids != seen
    assert {workspace.store.card("mine", name).due for name in ids} == {None}
    assert Queue(workspace).count() == 20


def test_history_survives_editing_moving_and_deleting(home, open_workspace):
    path = write_deck(home, "a", "b")
    Review(open_workspace()).grade(GOOD)
    state = open_workspace().store.card("mine", "a")
    path.write_text(cards_toml("b"))
    assert open_workspace().note("mine", "a") is None
    path.unlink()
    assert "mine" not in open_workspace().titles
    path.write_text(cards_toml("b", "a").replace("front a", "reworded"))
    workspace = open_workspace()
    assert (workspace.store.card("mine", "a"), workspace.note("mine", "a").front) == (state, "reworded")
    assert finish(Review(workspace)) == ["b"]


def test_two_copies_neither_double_nor_lose_a_review(home, open_workspace):
    write_deck(home, "a", "b", "c")
    first, second = Review(open_workspace()), Review(open_workspace())
    first.grade(GOOD)
    first.grade(GOOD)
    assert finish(second) == ["a", "c"]
    state = first.workspace.store.card("mine", "a")
    assert (state.interval, state.reviews) == (1, 2)


def test_a_card_that_cannot_be_shown_is_reported_and_skipped(home, open_workspace):
    broken = '[[card]]\nid = "p"\nkind = "plot"\nfront = "f"\nback = "b"\nrun = { lab = "nope" }\n'
    write(home, "cards/mine.toml", broken + cards_toml("a"))
    review = Review(open_workspace())
    assert finish(review) == ["a"]
    assert "There is no lab 'nope'" in review.faults["mine", "p"]


@pytest.mark.parametrize("decks", [3, 7])
def test_new_cards_come_from_all_decks_in_turn(home, open_workspace, clock, decks):
    for number in range(decks):
        write_deck(home, *"abcdef", name=f"deck{number}")
    workspace = open_workspace(new_per_day=5)
    started = []
    for _day in range(2):
        for _sitting in range(5):
            card = next(card for card in Queue(workspace).cards() if workspace.store.card(*card).due is None)
            grading.grade_card(workspace, card, GOOD)
            started.append(card.deck)
        clock.advance(days=1)
    assert len(set(started[:3])) == 3
    assert len(set(started)) == decks
