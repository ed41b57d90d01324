"""Two machines: each side's edits arrive, and what a merge takes away can be brought back."""

import os
import random
import re
import shutil
import time

import pytest
from statlearn.course.pieces import cut_file
from statlearn.scheduling.queue import CardRef
from statlearn.sessions import grading
from statlearn.store.editing.cards import add_card, delete_cards, move_cards
from statlearn.store.editing.decks import delete_deck, rename_deck
from statlearn.store.editing.recovery import kept_changes, kept_pieces

from tests.support.machines import deck

DECK = "cards/d.toml"


@pytest.fixture
def there(machine, here):
    here.write(DECK, deck(a=1, b=2))
    (there := machine("there")).take(here)
    return there


def test_an_emptied_deck_is_named_and_comes_back_however_long_after(here, there):
    here.write(DECK, text := deck(**{f"c{number}": number for number in range(200)}))
    there.take(here)
    there.grade("c7")
    here.write(DECK, "")
    said = there.take(here)
    assert "Cards removed: 200 (“c0”," in said and there.pairs() == {}
    shutil.rmtree(there.home / "backups")
    there.follow(said)
    here.take(there)
    assert (here.files(), here.reviews()["c7"]) == ({DECK: text}, 1)


def test_restore_brings_back_cards_that_a_sync_removed(here, there):
    here.write(DECK, "")
    there.take(here)
    assert "cards 2" in there.run("restore")
    assert there.files() == {DECK: deck(a=1, b=2)}


def test_edits_to_different_parts_of_a_deck_all_stay(here, there):
    here.write(DECK, 'title = "Mine"\n\n' + deck(a=1, b=2, c=3).replace('front = "a"', '# why\nfront = "A"'))
    there.write(DECK, "# from the course\n\n" + deck(a="one", d=4, b=2) + "# the end\n")
    here.sync(there)
    assert here.files() == there.files()
    assert here.pairs() == {"A": "one", "b": "2", "c": "3", "d": "4"}
    assert all(line in here.files()[DECK] for line in ('title = "Mine"', "# why", "# from the course", "# the end"))


def test_of_two_edits_to_one_field_the_later_wins_and_the_other_can_be_brought_back(here, there):
    there.write(DECK, deck(a="earlier", b=2))
    there.run("due")
    time.sleep(0.02)
    here.write(DECK, deck(a="later", b=2))
    said = there.take(here)
    assert "replaced: 1 (“a”)" in said and there.pairs()["a"] == "later"
    assert "earlier" in (here.take(there) and here.printed("recover", "--show"))
    there.follow(said)
    here.sync(there)
    assert here.pairs()["a"] == "earlier"


def test_a_rename_meets_an_edit_and_a_review(here, there):
    here.run("decks", "d", "--rename", "New")
    there.write(DECK, deck(a="edited", b=2))
    there.grade("a")
    here.sync(there)
    assert here.files() == there.files() == {"cards/New.toml": deck(a="edited", b=2)}
    assert here.reviews() == there.reviews() == {"a": 1, "b": 0}


def test_deletions_travel_and_an_old_archive_does_not_undo_them(here, there, tmp_path):
    here.write("lessons/l.toml", "title = 'x'")
    here.write("translations/de/cards/d.toml", "'k' = 'v'")
    there.take(here)
    assert there.files() == here.files()
    there.run("export", old := tmp_path / "old.jsonl")
    here.run("decks", "d", "--delete")
    (here.home / "lessons/l.toml").unlink()
    assert "2 removed" in there.take(here)
    assert "Nothing was new" in there.run("import", old)
    assert list(there.files()) == ["translations/de/cards/d.toml"]


def test_two_cards_that_meet_at_one_id_both_stay(here, there):
    here.run("cards", "id:a", "--move", "e")
    there.write("cards/e.toml", deck(a=1).replace('front = "a"', 'front = "other"'))
    there.grade("other")
    here.sync(there)
    assert here.files() == there.files()
    assert here.reviews() == {"a": 0, "b": 0, "other": 1}


def test_a_deck_copied_by_hand_is_one_with_its_renamed_original(here, machine):
    here.write(DECK, deck(a=1))
    here.grade("a")
    here.run("decks", "d", "--rename", "e")
    (there := machine("there")).write("cards/e.toml", deck(a=1))
    there.grade("a")
    here.sync(there)
    assert here.reviews() == there.reviews() == {"a": 2}


def test_a_lesson_or_a_deck_that_never_parsed_loses_neither_version(here, there):
    for one, text in ((here, 'title = "one"'), (there, "broken [")):
        one.write("lessons/l.toml", text)
        one.write("cards/new.toml", text + " ]")
    here.sync(there)
    assert here.files() == there.files()
    everything = here.printed("recover", "--show") + "".join(here.files().values())
    assert (everything.count("broken ["), everything.count('title = "one"')) == (2, 2)


def test_an_archive_of_one_deck_follows_its_cards(here, there, machine, tmp_path):
    here.grade("a")
    here.grade("b")
    here.run("cards", "id:a", "--move", "e")
    here.run("export", tmp_path / "e.jsonl", "--deck", "e")
    (fresh := machine("fresh")).run("import", tmp_path / "e.jsonl")
    assert (fresh.reviews(), len(fresh.events())) == ({"a": 1}, 1)


class Student:
    """Does random things on a machine. Every text that it writes is a word that was never used before."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.written = []
        self.grades = 0
        self.sheets = {"one.csv": {}, "two.csv": {}}

    def word(self):
        self.written.append(f"w{len(self.written)}x")
        return self.written[-1]

    def act(self, machine):
        now = time.time() + 86_400 * self.chance.choice([0, 0, 0, 1, 3, -2, 365, -400])
        with machine.workspace(clock=lambda: now) as workspace:
            cards = workspace.store.db.execute(
                "SELECT deck, id FROM cards WHERE note NOT NULL ORDER BY 1, 2"
            ).fetchall()
            card = CardRef(*self.chance.choice(cards)) if cards else None
            name = self.chance.choice("pqr")
            action = self.chance.choice(
                ["add", "import", *["edit", "edit", "grade", "move", "delete", "deck"] * bool(card)]
            )
            if action == "add":
                add_card(workspace, name, self.word(), self.word(), [])
            elif action == "grade":
                grading.grade_card(workspace, card, self.chance.randint(1, 4))
                self.grades += 1
            elif action == "move":
                move_cards(workspace, [card], name)
            elif action == "delete":
                delete_cards(workspace, [card])
            elif action == "deck" and name in workspace.titles:
                delete_deck(workspace, name)
            elif action == "deck":
                rename_deck(workspace, card.deck, name)
            elif action == "edit":
                self.edit(machine, card, name)
                workspace.sync()
        if action == "import":
            self.bring(machine, name)

    def edit(self, machine, card, other):
        path = f"cards/{card.deck}.toml"
        text = machine.files()[path]
        block = next(cut.text for cut in cut_file(path, text)[0] if cut.name == card.id)
        match self.chance.randrange(6):
            case 0 | 1:
                old = self.chance.choice(re.findall(r'= "(w\d+x)"', block))
                text = text.replace(block, block.replace(f'"{old}"', f'"{self.word()}"'))
            case 2:
                text = f"# {self.word()}\n{text}"
            case 3:
                text = text.replace(block, "")
            case 4:
                text = text.replace(block, "") + block
            case _:
                target = machine.files().get(f"cards/{other}.toml", "")
                if f'id = "{card.id}"' not in target:
                    machine.write(f"cards/{other}.toml", target + block)
                    text = text.replace(block, "")
        machine.write(path, text)

    def bring(self, machine, name):
        file = self.chance.choice(list(self.sheets))
        self.sheets[file][self.chance.randint(1, 3)] = self.word(), self.word()
        rows = "".join(f"{number},{front},{back}\n" for number, (front, back) in self.sheets[file].items())
        machine.bring(file, "id,front,back\n" + rows, "--deck", name)


def words(machine):
    return set(re.findall(r"w\d+x", "".join(machine.files().values())))


@pytest.mark.parametrize("seed", range(12))
def test_two_homes_converge_and_every_text_can_be_brought_back(here, machine, seed):
    student = Student(seed)
    machines = [here, machine("there")]
    ever = set()
    for _turn in range(40):
        one, other = student.chance.sample(machines, 2)
        if student.chance.random() < 0.2:
            one.take(other)
        else:
            student.act(one)
        ever |= words(one)
    here.sync(machines[1])
    states = []
    for one in machines:
        with one.workspace() as workspace:
            assert workspace.problems == []
            cards = "SELECT * FROM cards WHERE note NOT NULL ORDER BY scope, item"
            states.append((one.files(), one.events(), workspace.store.db.execute(cards).fetchall()))
    assert states[0] == states[1]
    assert sum(event.kind == "grade" and "-moved" not in event.id for event in here.events()) == student.grades

    one = student.chance.choice(machines)
    with one.workspace() as workspace:
        kept = [(each.number, kept_pieces(workspace.store, each.number)) for each in kept_changes(workspace.store)]
    seen = words(one)
    for number, pieces in kept:
        if set(re.findall(r"w\d+x", "".join(piece.text for piece in pieces))) - seen:
            one.run("recover", number)
            seen |= words(one)
    assert seen == ever


@pytest.mark.parametrize("by_hand", [False, True])
def test_cards_that_get_one_id_on_two_machines_are_two_cards(here, there, by_hand):
    for one, name, front in ((here, "week1", "cat"), (there, "week2", "sun")):
        if by_hand:
            one.write(DECK, deck(a=1, b=2) + deck(c=name).replace('front = "c"', f'front = "{front}"'))
        else:
            one.bring(f"{name}.csv", f"id,front,back\n1,{front},{name}\n", "--deck", "d")
    here.grade("cat")
    assert "recover" not in here.sync(there)
    assert here.reviews() == there.reviews() == {"a": 0, "b": 0, "cat": 1, "sun": 0}


def test_a_deck_with_a_typo_is_not_rewritten_and_the_typo_does_not_travel(here, there, tmp_path):
    here.write(DECK, typo := deck(a=1, b=2) + '[[card]]\nid = "new\n')
    there.write(DECK, deck(a=1, b=2, c=3))
    there.take(here)
    there.run("export", tmp_path / "b.jsonl")
    assert "line 12" in here.run("import", tmp_path / "b.jsonl", status=1)
    assert here.files() == {DECK: typo}
    here.write(DECK, deck(a=1, b=2, new=4))
    here.sync(there)
    assert set(here.pairs()) == set(there.pairs()) == {"a", "b", "c", "new"}


def test_after_an_edit_under_a_wrong_clock_the_later_edit_still_wins(here, there):
    def edit(machine, back, days):
        machine.write(DECK, deck(a=back, b=2))
        moment = time.time() + days * 86_400
        os.utime(machine.home / DECK, (moment, moment))
        with machine.workspace(clock=lambda: moment):
            pass

    edit(here, "misdated", 365)
    there.take(here)
    edit(here, "once", 1)
    edit(here, "twice", 2)
    edit(there, "last", 3)
    here.sync(there)
    assert here.pairs()["a"] == there.pairs()["a"] == "last"


def test_a_file_that_is_put_back_reverts_nothing(here, there):
    (here.home / DECK).unlink()
    here.run("due")
    there.write(DECK, deck(a="fixed", b=2))
    there.run("due")
    here.write(DECK, deck(a=1, b=2))
    here.sync(there)
    assert here.pairs() == {"a": "fixed", "b": "2"}


@pytest.mark.parametrize("since", ["renamed", "edited", "studied"])
def test_restoring_a_lost_store_doubles_no_card(here, since):
    here.bring("d.csv", "id,front,back\n1,a,b\n2,c,d\n")
    here.grade("a")
    here.bring("other.csv", "x,y\n")
    (here.home / DECK).rename(here.home / "cards/new.toml")
    if since == "edited":
        here.bring("more.csv", "v,w\n")
        here.edit("cards/new.toml", '"c"', '"C"')
    before = here.files()
    (here.home / "progress.sqlite3").unlink()
    if since == "studied":
        here.grade("a")
    here.run("restore")
    assert (here.files(), here.reviews()["a"]) == (before, 1 + (since == "studied"))


def test_two_new_homes_whose_first_decks_share_an_id_keep_both_cards(here, machine):
    here.write(DECK, deck(a=1))
    here.grade("a")
    (there := machine("there")).write(DECK, deck(a=2).replace('front = "a"', 'front = "other"'))
    here.sync(there)
    assert here.reviews() == there.reviews() == {"a": 1, "other": 0}


@pytest.mark.parametrize("then", ["edits", "a deletion", "a rename", "a late review"])
def test_one_card_begun_on_two_machines_is_one_card(here, machine, then):
    here.write(DECK, deck(a=1, b=2))
    here.grade("a")
    (there := machine("there")).write(DECK, deck(a=1, b=2).replace('"', "'"))
    there.run("due")
    if then == "edits":
        here.edit(DECK, '"1"', '"one"')
        there.edit(DECK, "front = 'b'", "front = 'B'")
    elif then == "a deletion":
        here.run("cards", "id:b", "--delete")
    elif then == "a rename":
        here.run("decks", "d", "--rename", "e")
    else:
        there.take(here)
        here.grade("a")
        there.grade("b")
    here.sync(there)
    assert (here.files(), here.events()) == (there.files(), there.events())
    assert {front: (card.deck, card.back, card.state.reviews) for front, card in here.cards().items()} == {
        "edits": {"a": ("d", "one", 1), "B": ("d", "2", 0)},
        "a deletion": {"a": ("d", "1", 1)},
        "a rename": {"a": ("e", "1", 1), "b": ("e", "2", 0)},
        "a late review": {"a": ("d", "1", 2), "b": ("d", "2", 1)},
    }[then]


def test_a_copy_in_the_deck_that_a_card_has_left_stays_a_card_of_its_own(here, there):
    here.run("cards", "id:a", "--move", "e")
    here.write(DECK, deck(b=2, a=1))
    there.take(here)
    assert there.printed("decks") == "2\td\td\n1\te\te\n"


def test_restoring_a_lost_store_finds_a_card_whose_front_has_changed_since(here):
    here.write(DECK, deck(a=1))
    here.grade("a")
    here.bring("other.csv", "x,y\n")
    here.edit(DECK, 'front = "a"', 'front = "A"')
    (here.home / "progress.sqlite3").unlink()
    here.run("restore")
    assert here.reviews() == {"A": 1, "x": 0}
