import pytest

from statlearn.study import scheduling
from statlearn.study.queue import CardRef, Queue
from statlearn.study.review import Review
from statlearn.study.sm2 import AGAIN, GOOD, Schedule
from statlearn.study.tasks.choice import ChoiceTask
from statlearn.study.walk import LessonSession
from tests.support.learners import cards_toml, write, write_deck


def finish(review):
    seen = []
    while review.card:
        seen.append(review.card.id)
        review.grade(GOOD)
    return seen


def test_own_cards_come_under_the_daily_limit(home, open_learner, clock):
    write_deck(home, *"abcde")
    learner = open_learner(new_per_day=3)
    assert finish(Review(learner)) == ["a", "b", "c"]
    assert Queue(open_learner(new_per_day=3)).count() == 0
    clock.advance(days=1)
    assert finish(Review(learner)) == ["a", "b", "c", "d", "e"]


def test_a_lessons_cards_join_when_their_step_is_passed(open_learner):
    learner = open_learner(new_per_day=0)
    lesson = learner.lesson("bias-variance")
    term = lesson.terms[0]
    walk = LessonSession("bias-variance", lesson, learner.store, term.step)
    walk.go(walk.index + 1)
    assert Queue(learner).cards() == []
    walk.go(walk.index - 1)
    walk.advance()
    assert CardRef("bias-variance", f"term-{term.id}") in Queue(learner).cards()
    assert {learner.note(*card).step for card in Queue(learner).cards()} == {term.step}


def test_misses_come_first_the_surest_leading(home, open_learner):
    write_deck(home, "own")
    learner = open_learner()
    walk, missed = LessonSession("binomial-test", learner.lesson("binomial-test"), learner.store), []
    for index in range(len(walk.lesson.steps)):
        walk.go(index)
        if isinstance(task := walk.task, ChoiceTask) and len(missed) < 3:
            task.respond(next(option.id for option in task.options if option is not task.answer))
            task.commit(len(missed) + 1)
            missed.append(f"{walk.step.id}#missed")
    assert [card.id for card in Queue(learner).cards()[:3]] == missed[::-1]


def test_cards_of_one_note_come_on_different_days(home, open_learner, clock):
    write(home, "cards/mine.toml", '[[card]]\nid = "n"\nkind = "cloze"\nfront = "{{c1::a}} {{c2::b}}"\n')
    learner, days = open_learner(), []
    for _day in range(40):
        days.append(finish(Review(learner)))
        clock.advance(days=1)
    assert max(map(len, days)) == 1
    assert {card for day in days for card in day} == {"n#c1", "n#c2"}


def test_a_backlog_comes_in_portions_most_at_risk_first(home, open_learner, clock):
    intervals = {"a": 100, "b": 2, "c": 30, "d": 6, "e": 300}
    write_deck(home, *intervals)
    learner = open_learner(reviews_per_day=2)
    for name, interval in intervals.items():
        learner.store.append("set-schedule", "mine", name, **Schedule(learner.store.today, interval, 250, 3)._asdict())
    clock.advance(days=30)
    assert finish(Review(learner)) == ["b", "d"]
    assert Queue(learner).backlog() == 3
    clock.advance(days=1)
    assert finish(Review(learner)) == ["c", "a"]


def test_undo_restores_the_card_and_the_days_allowance(home, open_learner):
    write_deck(home, "a", "b", "c")
    learner = open_learner(new_per_day=2)
    review, fresh = Review(learner), learner.store.card("mine", "a")
    review.grade(AGAIN)
    review.set_aside(scheduling.toggle_suspended)
    review.undo()
    assert review.card.id == "b"
    review.undo()
    assert (review.card.id, review.remaining, learner.store.card("mine", "a")) == ("a", 2, fresh)
    assert finish(review) == ["a", "b"]


def test_a_buried_card_returns_tomorrow_and_a_suspended_one_does_not(home, open_learner, clock):
    write_deck(home, "a", "b")
    review = Review(learner := open_learner())
    review.set_aside(scheduling.toggle_buried)
    review.set_aside(scheduling.toggle_suspended)
    assert review.card is None
    clock.advance(days=1)
    assert finish(Review(learner)) == ["a"]


def test_cramming_shuffles_and_moves_no_schedule(home, open_learner):
    ids = [f"c{number:02}" for number in range(30)]
    write_deck(home, *ids)
    learner = open_learner()
    seen = finish(Review(learner, ["mine"], cram=True))
    assert sorted(seen) == ids != seen
    assert {learner.store.card("mine", name).due for name in ids} == {None}
    assert Queue(learner).count() == 20


def test_history_survives_editing_moving_and_deleting(home, open_learner):
    path = write_deck(home, "a", "b")
    Review(open_learner()).grade(GOOD)
    state = open_learner().store.card("mine", "a")
    path.write_text(cards_toml("b"))
    assert open_learner().note("mine", "a") is None
    path.unlink()
    assert "mine" not in open_learner().titles
    path.write_text(cards_toml("b", "a").replace("front a", "reworded"))
    learner = open_learner()
    assert (learner.store.card("mine", "a"), learner.note("mine", "a").front) == (state, "reworded")
    assert finish(Review(learner)) == ["b"]


def test_two_copies_neither_double_nor_lose_a_review(home, open_learner):
    write_deck(home, "a", "b", "c")
    first, second = Review(open_learner()), Review(open_learner())
    first.grade(GOOD)
    first.grade(GOOD)
    assert finish(second) == ["a", "c"]
    state = first.learner.store.card("mine", "a")
    assert (state.interval, state.reviews) == (1, 2)


def test_a_card_that_cannot_be_shown_is_reported_and_skipped(home, open_learner):
    broken = '[[card]]\nid = "p"\nkind = "plot"\nfront = "f"\nback = "b"\nrun = { lab = "nope" }\n'
    write(home, "cards/mine.toml", broken + cards_toml("a"))
    review = Review(open_learner())
    assert finish(review) == ["a"]
    assert "There is no lab 'nope'" in review.faults["mine", "p"]


@pytest.mark.parametrize("decks", [3, 7])
def test_new_cards_come_from_all_decks_in_turn(home, open_learner, clock, decks):
    for number in range(decks):
        write_deck(home, *"abcdef", name=f"deck{number}")
    learner = open_learner(new_per_day=5)
    started = []
    for _day in range(2):
        for _sitting in range(5):
            card = next(card for card in Queue(learner).cards() if learner.store.card(*card).due is None)
            scheduling.grade_card(learner, card, GOOD)
            started.append(card.deck)
        clock.advance(days=1)
    assert len(set(started[:3])) == 3
    assert len(set(started)) == decks
