"""What a learner stored with a released version still opens, whole. Add to released/; never change what is there."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from statlearn.store import schema
from statlearn.store.schema import FILE_NAME

from tests.support.machines import deck

RELEASED = Path(__file__).parent / "released"


def test_the_first_store_keeps_its_schedules_and_steps(home, open_workspace):
    folder = RELEASED / "store-1"
    shutil.copytree(folder / "cards", home / "cards")
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        db.executescript((folder / "progress.sql").read_text())
    store, expected = open_workspace().store, json.loads((folder / "expected.json").read_text())
    assert [event.id for event in sorted(store.all_events())] == expected["events"]
    for card, fields in expected["cards"].items():
        assert {name: getattr(store.card("mine", card), name) for name in fields} == fields
    assert [step for step, state in store.steps("curse").items() if state.passed] == expected["passed"]


def copied(source, target):
    """A store is kept as the SQL that makes it."""
    shutil.copytree(source, target)
    for dump in target.glob("progress.sql"):
        with closing(sqlite3.connect(target / FILE_NAME)) as db:
            db.executescript(dump.read_text())
    return target


@pytest.fixture(params=range(1, len(schema.MIGRATIONS) + 1))
def released(request):
    return RELEASED / f"version-{request.param}"


def assert_whole(machine, released):
    expected = json.loads((released / "expected.json").read_text())
    assert sorted(event.id for event in machine.events()) == expected["events"]
    assert machine.files() == expected["files"]
    assert machine.reviews() == {"go": 1, "see": 0, "sehen": 1, "cat": 0, "dog": 0}


def test_a_released_home_opens_whole_and_remembers_its_imports_and_syncs(here, released):
    copied(released / "home", here.home)
    assert_whole(here, released)
    assert "kept: 1" in here.run("import", released / "words.csv")
    assert "Nothing was new" in here.run("import", released / "archive.jsonl")
    assert_whole(here, released)
    assert not list(here.home.glob("*.json"))


def test_a_released_backup_is_restored_whole(here, released, tmp_path):
    here.run("restore", copied(released / "backup", tmp_path / "backup"))
    assert_whole(here, released)


def test_a_released_archive_is_merged_whole(here, released):
    here.run("import", released / "archive.jsonl")
    assert_whole(here, released)
    assert "kept: 1" in here.run("import", released / "words.csv")


@pytest.mark.parametrize("order", [("early", "archive"), ("archive", "early")])
def test_released_archives_give_the_later_text_in_any_order(here, released, order):
    for name in order:
        here.run("import", released / f"{name}.jsonl")
    assert (here.pairs()["go"], here.pairs()["cat"]) == ("gehen", "Katze")


def test_two_homes_upgraded_on_different_days_keep_each_others_edits(here, machine):
    there = machine("there")
    copied(RELEASED / "version-1/home", here.home)
    here.edit("cards/verbs.toml", "gehen", "laufen")
    here.run("due")
    copied(RELEASED / "version-1/home", there.home)
    there.edit("cards/words.toml", "Hund", "der Hund")
    here.sync(there)
    assert here.files() == there.files()
    assert (here.pairs()["go"], here.pairs()["dog"]) == ("laufen", "der Hund")


def test_text_that_the_first_version_never_got_to_write_is_kept_and_overwrites_nothing(here):
    copied(RELEASED / "version-1/home", here.home)
    with closing(sqlite3.connect(here.home / FILE_NAME)) as db, db:
        db.execute("INSERT INTO unwritten VALUES ('cards/words.toml', ?)", (deck(pending="text"),))
    assert "statlearn recover 1" in here.run("due")
    assert_whole(here, RELEASED / "version-1")
    here.run("recover", 1)
    assert here.pairs()["pending"] == "text"


def test_no_released_id_of_a_step_or_card_is_gone(open_workspace):
    workspace = open_workspace()
    for lesson, ids in json.loads((RELEASED / "ids.json").read_text()).items():
        assert set(ids["steps"].split()) <= {step.id for step in workspace.lesson(lesson).steps}
        assert [card for card in ids["cards"].split() if workspace.note(lesson, card) is None] == []


def test_a_deck_renamed_just_before_the_upgrade_keeps_its_history(here):
    copied(RELEASED / "version-1/home", here.home)
    (here.home / "cards/verbs.toml").rename(here.home / "cards/strong.toml")
    assert (here.cards()["go"].deck, here.reviews()["go"]) == ("strong", 1)


def test_the_first_backup_finds_a_deck_that_has_been_renamed_since(here):
    copied(RELEASED / "version-1/home", here.home)
    here.run("decks", "verbs", "--rename", "strong")
    (here.home / FILE_NAME).unlink()
    here.run("restore")
    assert (here.cards()["go"].deck, here.reviews()["go"]) == ("strong", 1)


def test_events_of_the_first_format_find_a_card_that_came_without_them(here, tmp_path):
    here.write("cards/verbs.toml", deck(go="gehen"))
    lines = (RELEASED / "version-1/archive.jsonl").read_text().splitlines()
    events = [line for line in lines if json.loads(line)["type"] == "event"]
    end = json.dumps({"type": "end", "lines": len(events)})
    (tmp_path / "events.jsonl").write_text("\n".join([lines[0], *events, end]))
    here.run("import", tmp_path / "events.jsonl")
    assert here.reviews() == {"go": 1}
