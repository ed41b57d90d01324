"""The course's index, and names that the course and a learner both use."""

import tomllib

import pytest
from statlearn.course.library import built_in_files, course_order
from statlearn.paths import BUILT_IN

from tests.store.test_released import RELEASED, copied
from tests.support.learners import write
from tests.support.machines import deck

LESSON = 'format = 1\ntitle = "{}"\n[[step]]\nid = "one"\nkind = "prose"\ntitle = "T"\ntext = "t"\n'


def test_the_index_lists_every_lesson_once_and_each_deck_is_in_its_lessons_chapter():
    listed = sorted(tomllib.loads((BUILT_IN / "lessons/index.toml").read_text())["lessons"])
    for kind in ("lessons", "cards"):
        assert sorted(f"{path.parent.name}/{path.stem}" for path in built_in_files(kind)) == listed


def test_lessons_come_in_the_order_of_the_index_and_a_learners_own_by_their_order(home, open_workspace):
    write(home, "lessons/a.toml", "order = 2\n" + LESSON.format("A"))
    write(home, "lessons/b.toml", "order = 1\n" + LESSON.format("B"))
    write(home, "lessons/curse.toml", LESSON.format("My curse"))
    assert [outline.name for outline in open_workspace().outlines()] == [*course_order(), "b", "a"]


@pytest.mark.parametrize("upgraded_from", ["this version", "the first"])
def test_a_name_that_was_the_learners_first_stays_apart_with_its_history(here, course, machine, upgraded_from):
    if upgraded_from == "the first":
        copied(RELEASED / "version-1/home", here.home)
    else:
        here.write("cards/verbs.toml", deck(go="gehen"))
        here.write("lessons/own.toml", LESSON.format("Own"))
        here.grade("go")
        with here.workspace() as workspace:
            workspace.store.append("answer", "own", "one", mode="passed")
    course.write("cards/ch08/verbs.toml", deck(go=1).replace('front = "go"', 'front = "theirs"'))
    course.write("lessons/ch08/own.toml", LESSON.format("The course's"))
    (there := machine("there")).take(here)
    for one in (here, there):
        cards = one.cards()
        assert (cards["go"].deck, cards["go"].state.reviews) == ("verbs", 1)
        assert (cards["theirs"].deck, cards["theirs"].state.reviews) == ("verbs-course", 0)
        with one.workspace() as workspace:
            assert (workspace.titles["own"], workspace.titles["own-course"]) == ("Own", "The course's")
            assert [list(workspace.store.steps(name)) for name in ("own", "own-course")] == [["one"], []]


def test_a_name_that_was_the_courses_first_is_added_to(here, course):
    course.write("cards/ch08/trees.toml", deck(a=1, b=2))
    here.write("cards/trees.toml", deck(b="mine"))
    assert here.pairs() == {"a": "1", "b": "mine"}
