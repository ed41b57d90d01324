"""History follows a card, whether it is moved by hand, by a command or by keys."""

import pytest
from statlearn.scheduling.queue import CardRef
from statlearn.sessions.review import Review
from statlearn.ui.pages.add_card import AddCardPage
from statlearn.ui.pages.browser import BrowserPage
from statlearn.ui.pages.decks import DecksPage

from tests.support.keyboard import Keyboard
from tests.support.machines import deck

ONE, TWO = "cards/one.toml", "cards/two.toml"


@pytest.fixture(autouse=True)
def studied(here):
    here.write(ONE, deck(a=1, b=2))
    here.write(TWO, deck(c=3))
    here.grade("a")


def places(machine):
    with machine.workspace() as workspace:
        return set(workspace.store.db.execute("SELECT deck, id, reviews FROM cards WHERE note NOT NULL"))


def test_renaming_a_file_keeps_its_history_and_says_so(here):
    (here.home / ONE).rename(here.home / "cards/new.toml")
    assert "with their history: 2" in here.run("due")
    assert places(here) == {("new", "a", 1), ("new", "b", 0), ("two", "c", 0)}
    here.write(ONE, deck(a="another"))
    assert ("one", "a", 0) in places(here)
    here.edit(ONE, 'front = "a"', 'front = "other"')
    here.grade("other")
    assert {("one", "a", 1), ("new", "a", 1)} <= places(here)


@pytest.mark.parametrize("saved", ["together", "cut first", "pasted first"])
def test_a_card_moved_by_hand_keeps_its_history(here, saved):
    steps = [(ONE, deck(b=2)), (TWO, deck(c=3, a="reworded"))]
    for path, text in reversed(steps) if saved == "pasted first" else steps:
        here.write(path, text)
        if saved != "together":
            here.run("due")
    assert places(here) == {("one", "b", 0), ("two", "c", 0), ("two", "a", 1)}
    assert here.pairs()["a"] == "reworded"


def test_a_copy_is_new_and_so_is_another_card_with_the_id(here):
    here.write(TWO, deck(a=1))
    assert places(here) == {("one", "a", 1), ("one", "b", 0), ("two", "a", 0)}
    here.write(TWO, "")
    here.write(ONE, deck(b=2))
    here.write("cards/three.toml", deck(a=1).replace('front = "a"', 'front = "other"'))
    assert places(here) == {("one", "b", 0), ("three", "a", 0)}


def test_two_files_with_the_same_ids_can_swap_names(here):
    other = deck(a=1).replace('front = "a"', 'front = "other"')
    here.write(TWO, other)
    here.run("due")
    here.write(ONE, other)
    here.write(TWO, deck(a=1, b=2))
    assert here.reviews() == {"a": 1, "b": 0, "other": 0}


def test_moving_onto_a_taken_id_keeps_both_cards(here):
    here.write(TWO, deck(a=1).replace('front = "a"', 'front = "other"'))
    here.run("cards", "deck:one id:a", "--move", "TWO")
    assert places(here) == {("one", "b", 0), ("two", "a", 0), ("two", "a-2", 1)}


def test_a_moved_card_is_graded_and_undone_in_its_new_deck(here):
    here.run("cards", "id:b", "--move", "Stats::Ch 3")
    with here.workspace() as workspace:
        review = Review(workspace, workspace.decks_under("stats"))
        review.grade(3)
        assert workspace.store.card("Stats.Ch 3", "b").reviews == 1
        review.undo()
        assert (review.card, review.state.reviews) == (CardRef("Stats.Ch 3", "b"), 0)


def test_renaming_and_deleting_take_the_subdecks_along(here):
    here.run("decks", "one", "--rename", "Stats")
    here.run("decks", "two", "--rename", "Stats::Ch 3")
    assert "already" in here.run("decks", "stats::ch 3", "--rename", "STATS", status=1)
    here.run("decks", "stats", "--rename", "Maths")
    assert here.printed("decks") == "2\tMaths\tMaths\n1\tMaths.Ch 3\tMaths::Ch 3\n"
    before = here.files()
    said = here.run("decks", "maths", "--delete")
    assert here.files() == {}
    here.follow(said)
    assert (here.files(), here.reviews()) == (before, {"a": 1, "b": 0, "c": 0})


def test_nothing_is_deleted_without_saying_what(here):
    for words in (["cards", "--delete"], ["cards", " tag: ", "--delete"], ["decks", "--delete"], ["recover", "7"]):
        here.run(*words, status=2)
    here.run("cards", "nowhere", "--delete", status=1)
    assert len(here.cards()) == 3


def test_one_card_of_a_change_can_be_read_and_brought_back(here):
    here.run("cards", "--deck", "one", "--delete")
    assert "delete: 2 removed, 0 replaced (“a”, “b”)" in here.printed("recover")
    assert deck(a=1).strip() in here.printed("recover", "--show")
    here.run("recover", 1, "--card", "a")
    assert here.reviews() == {"a": 1, "c": 0}


def test_a_built_in_card_stays_where_it_is(here, course):
    course.write("cards/ch01/built.toml", deck(z=1))
    here.grade("z")
    assert "Suspend it" in here.run("cards", "id:z", "--delete", status=1)
    assert "lesson" in here.run("decks", "built", "--delete", status=1)
    here.write("cards/built.toml", deck(z="mine"))
    assert "Suspend it" in here.run("cards", "id:z", "--move", "two", status=1)
    (here.home / "cards/built.toml").rename(here.home / "cards/three.toml")
    assert {("built", "z", 1), ("three", "z", 0)} <= places(here)


def test_the_browser_deletes_moves_and_renames_with_undo(here):
    before = here.files()
    with here.workspace() as workspace:
        keys = Keyboard(workspace, BrowserPage, "id:a")
        assert "Move the card to" in keys.press("m")
        keys.type("tw")
        assert "with their history: 1" in keys.press("enter")
        keys.press("N", "ctrl+u")
        keys.type("Second")
        assert "Renamed to Second" in keys.press("enter")
        assert places(here) == {("one", "b", 0), ("Second", "c", 0), ("Second", "a", 1)}
        assert "Cards removed: 1 (“a”)" in keys.press("x")
        keys.press("u")
        assert "Deleted the deck Second" in keys.press("X")
        assert list(here.files()) == [ONE]
        keys.press("u", "u", "u")
    assert (here.files(), here.reviews()["a"]) == (before, 1)


def test_the_list_of_decks_deletes_with_undo(here):
    with here.workspace() as workspace:
        keys = Keyboard(workspace, DecksPage)
        keys.press("X")
        assert list(here.files()) == [TWO]
        keys.press("u")
    assert here.reviews() == {"a": 1, "b": 0, "c": 0}


@pytest.mark.parametrize("typed", ["Stats::Ch 3", "stats::ch 3", "STATS.CH 3"])
def test_adding_takes_a_deck_by_the_name_that_is_shown(here, typed):
    for name, front in (("Stats::Ch 3", "first"), (typed, "second")):
        with here.workspace() as workspace:
            keys = Keyboard(workspace, AddCardPage)
            keys.press("up", "up", "ctrl+u")
            keys.type(name)
            keys.press("enter", "enter", *front, "enter", "b")
            assert "Added to Stats::Ch 3." in keys.press("enter")
    assert here.cards()["first"].deck == here.cards()["second"].deck == "Stats.Ch 3"


def test_the_browser_lists_cards_in_the_order_of_their_files(here):
    here.write(ONE, deck(b=2, new=3, a=1))
    assert [line.split()[0] for line in here.printed("cards").splitlines()] == ["b", "new", "a", "c"]


def test_a_recovered_card_and_the_one_that_took_its_id_both_stay(here):
    said = here.run("cards", "id:a", "--delete")
    here.write(ONE, deck(b=2, a="new").replace('front = "a"', 'front = "other"'))
    assert here.reviews()["other"] == 0
    here.follow(said)
    assert here.reviews() == {"a": 1, "b": 0, "c": 0, "other": 0}


def test_a_grade_finds_a_card_that_was_moved_while_it_was_on_screen(here):
    here.run("decks", "one", "--rename", "Middle")
    with here.workspace() as workspace:
        review = Review(workspace, ["Middle"])
        here.run("decks", "Middle", "--rename", "Last")
        review.grade(3)
    assert here.reviews()["b"] == 1


def test_undoing_a_rename_keeps_an_edit_made_since(here):
    with here.workspace() as workspace:
        keys = Keyboard(workspace, BrowserPage)
        keys.press("N", "s", "enter")
        here.edit("cards/ones.toml", '"2"', '"edited"')
        keys.press("u")
    assert here.files()[ONE] == deck(a=1, b="edited")


def test_a_rename_takes_the_translation_and_only_true_subdecks(here):
    here.write("translations/de/cards/one.toml", "'k' = 'v'")
    here.write("cards/one.5.toml", deck(z=1))
    here.run("decks", "one", "--rename", "uno")
    assert set(here.files()) == {"cards/uno.toml", "translations/de/cards/uno.toml", "cards/one.5.toml", TWO}
