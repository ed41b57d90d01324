"""Kills at random moments, and random keys. Short by default; STATLEARN_FULL_FAULTS=1 runs them at full size."""

import os
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from statlearn.store import schema
from statlearn.store.schema import FILE_NAME
from statlearn.ui.keymap import DEFAULT_KEYS
from statlearn.ui.pages.home import HomePage
from statlearn.ui.pages.lesson import LessonPage

from tests.support.course import LESSONS, examples
from tests.support.keyboard import Keyboard
from tests.support.learners import write, write_deck
from tests.support.terminal import STATLEARN, Terminal

FULL = bool(os.environ.get("STATLEARN_FULL_FAULTS"))
REVIEW_KILLS, IMPORT_KILLS, MIGRATION_KILLS = (250, 150, 100) if FULL else (4, 4, 4)
KEYS_IN_PROCESS, KEYS_IN_A_TERMINAL = (50_000, 10_000) if FULL else (2000, 400)

KEYS = sorted(
    {key for keys in DEFAULT_KEYS.values() for key in keys} | {"backspace", "ctrl+u", "ctrl+w", "中", ".", "%"}
)
PASTES = [
    "\x1b[2J\x07",
    "[/b][bold]",
    "9^9^9",
    "$\\frac{",
    "{{c1::",
    "a\r\nb",
    "中文。" * 99,
    "is:",
    'deck:"',
    "\u202e\0",
    "../x",
]
SIZES = [(80, 24), (60, 18), (140, 45), (61, 19), (200, 20), (80, 24), (59, 30), (1, 1)]
MIGRATION = "CREATE TABLE later AS SELECT * FROM events;\nDELETE FROM events;\nINSERT INTO events SELECT * FROM later"


def whole(home):
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        return db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def duration(command):
    started = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started


def kill_after(command, seconds):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        time.sleep(seconds)
        process.kill()


def test_every_grade_that_the_screen_moved_past_survives_a_kill(home, open_workspace):
    write_deck(home, *(f"{number}." for number in range(40 * REVIEW_KILLS)))
    write(home, "config.toml", "new_per_day = 100000")
    chance = random.Random(0)
    for kill in range(REVIEW_KILLS):
        with Terminal(STATLEARN, "review", *["--plain"] * (kill % 2)) as terminal:
            terminal.expect("front")
            deadline = time.perf_counter() + chance.uniform(0.02, 0.25)
            while time.perf_counter() < deadline:
                terminal.send("\n3\n" if kill % 2 else " 3")
                time.sleep(chance.uniform(0.005, 0.03))
            terminal.process.kill()
            terminal.status()
            showing = int(re.findall(r"front (\d+)\.", terminal.text)[-1])
        store = open_workspace().store
        assert whole(home)
        assert (
            store.value("SELECT count(*) FROM cards WHERE deck = 'mine' AND reviews = 1 AND position < ?", showing)
            == showing
        )
        store.close()
    assert showing > 0


def test_a_killed_import_is_all_or_nothing(home, tmp_path, open_workspace, statlearn):
    write_deck(home, *map(str, range(1500)))
    store = open_workspace().store
    with store.transaction():
        for number in range(1500):
            store.append("suspend", "mine", str(number), mode="on")
    store.close()
    statlearn("export", archive := tmp_path / "all.jsonl")

    def start_afresh():
        shutil.rmtree(home)
        statlearn("due")

    start_afresh()
    command, chance = [STATLEARN, "import", archive], random.Random(0)
    seconds = duration(command)
    for _kill in range(IMPORT_KILLS):
        start_afresh()
        kill_after(command, chance.uniform(0.3, 1.1) * seconds)
        store = open_workspace().store
        found = len(list(store.all_events())), store.value("SELECT count(note) FROM cards WHERE deck = 'mine'")
        store.close()
        assert whole(home)
        assert found in ((0, 0), (1500, 1500))


def test_a_killed_migration_loses_nothing(home, open_workspace, monkeypatch):
    store = open_workspace().store
    with store.transaction():
        log = [store.append("reset", "mine", str(number)) for number in range(8000)]
    store.close()
    before, chance = (home / FILE_NAME).read_bytes(), random.Random(0)
    code = f"from statlearn import cli; from statlearn.store import schema; schema.MIGRATIONS.append({MIGRATION!r}); cli.main(['due'])"  # noqa: E501
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, MIGRATION])
    seconds = duration([sys.executable, "-c", code])
    for _kill in range(MIGRATION_KILLS):
        (home / FILE_NAME).write_bytes(before)
        kill_after([sys.executable, "-c", code], chance.uniform(0.3, 1.1) * seconds)
        store = open_workspace().store
        assert sorted(store.all_events()) == log
        store.close()
        assert whole(home)


@pytest.fixture
def cards_of_every_kind(home, monkeypatch):
    monkeypatch.setenv("VISUAL", "true")
    write(home, "cards/mine.toml", examples("Decks"))


@pytest.mark.parametrize("seed", range(2))
def test_random_keys_pastes_and_resizes(cards_of_every_kind, open_workspace, clock, seed):
    chance, workspace = random.Random(seed), open_workspace()
    workspace.store.db.execute("PRAGMA synchronous = OFF")
    visited, keys = set(), None
    for press in range(KEYS_IN_PROCESS // 2):
        if press % 100 == 0 or not keys.shell.pages:
            clock.advance(hours=5)
            keys = Keyboard(workspace, HomePage)
            if chance.random() < 0.4:
                name = chance.choice(list(LESSONS))
                keys.shell.push(LessonPage(keys.shell, name, chance.choice(LESSONS[name].steps).id))
            else:
                keys.press(chance.choice("rrlcsdxxfga/"))
        visited.add(type(keys.page))
        if (roll := chance.random()) < 0.02 or min(keys.size) < 18 or keys.size[0] < 60:
            keys.resize(*chance.choice(SIZES))
        elif roll < 0.06:
            keys.shell.paste(chance.choice(PASTES))
        keys.press(chance.choice(["enter", "enter", "space", "1", "3"] if roll > 0.6 else KEYS))
    assert len(visited) >= (15 if FULL else 7)


def test_random_bytes_in_a_real_terminal(cards_of_every_kind):
    chance = random.Random(0)
    keys = [key for key in KEYS if len(key) == 1 and key != "q"] + ["enter", "space", "up", "down", "left", "right"] * 4
    for _session in range(KEYS_IN_A_TERMINAL // 200):
        with Terminal(STATLEARN, "--lang", "en") as terminal:
            terminal.expect("help")
            for _burst in range(20):
                terminal.send(*chance.choices(keys, k=9), f"\x1b[200~{chance.choice(PASTES)}\x1b[201~")
                terminal.resize(*chance.choice(SIZES[:6]))
                terminal.settle()
            terminal.settle(0.4)
            terminal.send("ctrl+c")
            assert terminal.status() == 0
            assert b"Traceback" not in terminal.output
