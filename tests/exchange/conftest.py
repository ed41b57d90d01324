import contextlib
import io
import os
import sqlite3
from types import SimpleNamespace

import pytest

from statlearn import cli
from statlearn.config import Config
from statlearn.course import library
from statlearn.course.cards import sides
from statlearn.render.lines import text_of
from statlearn.render.prose import prose
from statlearn.study.learner import Learner
from tests.support.anki_collection import Anki


def _shown(markup):
    return "\n".join(text_of(line) for line in prose(markup, 1_000_000, keep_breaks=True, linear=True))


class Machine:
    """A data folder, and the command line on it."""

    def __init__(self, home, monkeypatch):
        self.home, self.monkeypatch = home, monkeypatch

    def run(self, *words, status=0):
        self.monkeypatch.setenv("STATLEARN_HOME", str(self.home))
        with contextlib.redirect_stderr(io.StringIO()) as said:
            assert cli.main(["--lang", "en", *map(str, words)]) == status, said.getvalue()
        return said.getvalue()

    def write(self, path, text):
        (self.home / path).parent.mkdir(parents=True, exist_ok=True)
        (self.home / path).write_bytes(text.encode())

    @contextlib.contextmanager
    def learner(self, **options):
        learner = Learner(self.home, Config(), **options)
        try:
            yield learner
        finally:
            learner.store.close()

    def cards(self):
        """By the front as it is shown."""
        found = {}
        with self.learner() as learner:
            assert learner.problems == []
            for deck, card in learner.store.db.execute("SELECT deck, id FROM cards WHERE note NOT NULL").fetchall():
                note = learner.note(deck, card)
                front, back = map(_shown, sides(note, card))
                assert front not in found
                state = learner.store.card(deck, card)
                found[front] = SimpleNamespace(ref=(deck, card), deck=deck, back=back, note=note, state=state)
        return found

    def pairs(self):
        return {front: card.back for front, card in self.cards().items()}

    def files(self):
        paths = [*self.home.glob("cards/**/*.toml"), *self.home.glob("lessons/**/*.toml")]
        return {path.relative_to(self.home).as_posix(): path.read_bytes().decode() for path in paths}

    def events(self):
        with self.learner() as learner:
            return list(learner.store.all_events())


@pytest.fixture
def shown():
    return _shown


@pytest.fixture
def course(tmp_path, monkeypatch):
    """An empty stand-in for the built-in course."""
    monkeypatch.setattr(library, "BUILT_IN", tmp_path / "course")
    return Machine(tmp_path / "course", monkeypatch)


@pytest.fixture
def machine(tmp_path, monkeypatch, course):
    # Waiting for the disk would be most of these tests' time.
    connect = sqlite3.connect

    def unsynchronised(*arguments, **options):
        db = connect(*arguments, **options)
        with contextlib.suppress(sqlite3.DatabaseError):
            db.execute("PRAGMA synchronous = OFF")
        return db

    monkeypatch.setattr(sqlite3, "connect", unsynchronised)
    monkeypatch.setattr(os, "fsync", lambda _file: None)
    monkeypatch.setattr(cli.terminal, "shows_only_ascii", lambda: False)
    return lambda name: Machine(tmp_path / name, monkeypatch)


@pytest.fixture
def here(machine):
    return machine("here")


@pytest.fixture
def make_anki(tmp_path):
    made = []

    def make(age=0):
        made.append(Anki(tmp_path / f"anki{len(made)}", age))
        return made[-1]

    yield make
    for each in made:
        each.col.close()


@pytest.fixture
def anki(make_anki):
    return make_anki(age=400)
