"""Failed writes, bad files, damage and locks: the learner is told, and is never locked out."""

import errno
import os
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
import zstandard
from statlearn.config import Config
from statlearn.plain import review as plain_review
from statlearn.store import backups
from statlearn.store.editing import change
from statlearn.store.editing.cards import add_card
from statlearn.store.schema import FILE_NAME
from statlearn.store.texts import swap
from statlearn.store.workspace import open_workspace

from tests.support.learners import write_deck
from tests.support.machines import deck
from tests.support.terminal import STATLEARN

ROWS = "front,back,deck\nx,1,a\ny,2,linked\nz,3,new\n"


@pytest.fixture
def linked(here, tmp_path):
    (target := tmp_path / "elsewhere/linked.toml").parent.mkdir()
    target.write_text(deck(l=1))
    here.write("cards/a.toml", deck(a=1))
    (here.home / "cards/linked.toml").symlink_to(target)
    (tmp_path / "rows.csv").write_text(ROWS)
    return target


def litter(*folders):
    return [path for folder in folders for path in folder.rglob(".*")]


@pytest.mark.parametrize("refused", ["open", "rename"])
def test_an_import_that_cannot_write_one_deck_changes_nothing(here, linked, tmp_path, monkeypatch, refused):
    before, original = here.files(), getattr(Path, refused)

    def read_only(path, *arguments, **options):
        if path.parent == linked.parent and arguments[:1] != ("rb",) and options.get("mode") != "rb":
            raise PermissionError(errno.EROFS, "Read-only file system", str(path))
        return original(path, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, refused, read_only)
        assert str(linked) in here.run("import", tmp_path / "rows.csv", status=1)
        assert (here.files(), here.run("due"), litter(here.home, linked.parent)) == (before, "", [])
    linked.write_text(deck(l="edited"))
    assert here.pairs() == {"a": "1", "l": "edited"}
    assert "3 added" in here.run("import", tmp_path / "rows.csv")
    assert (here.home / "cards/linked.toml").is_symlink() and "y" in here.pairs()


@pytest.mark.parametrize("edited", [False, True])
def test_a_kill_between_the_files_and_the_commit_is_taken_back(here, linked, tmp_path, monkeypatch, edited):
    before = here.files()

    def killed(*_arguments):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(change, "index_changes", killed)
        patch.setattr(change, "settle", lambda _store: None)
        here.run("import", tmp_path / "rows.csv", status=130)
    assert here.files() != before and (here.home / swap.SWAP_JOURNAL).exists()
    if edited:
        linked.write_text(deck(l="edited"))
    assert here.pairs() == {"a": "1", "l": "edited" if edited else "1"}
    assert litter(here.home, linked.parent) == []


def test_an_import_that_runs_out_of_room_is_whole_or_not_at_all(home, tmp_path, statlearn):
    write_deck(home, "a")
    statlearn("due")
    shutil.copytree(home, tmp_path / "start")
    (sheet := tmp_path / "mine.csv").write_text("".join(f"word {number},{'text ' * 50}\n" for number in range(1000)))
    size, counts = (home / FILE_NAME).stat().st_size, []
    for limit in (100_000, size + 100_000, size + 900_000, size + 5_000_000):
        shutil.rmtree(home)
        shutil.copytree(tmp_path / "start", home)
        statlearn("due")
        result = subprocess.run(
            [STATLEARN, "import", sheet],
            capture_output=True,
            preexec_fn=lambda limit=limit: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
        )
        assert b"Traceback" not in result.stderr
        assert statlearn("due")[::2] == (0, "")
        counts.append((result.returncode, (home / "cards/mine.toml").read_text().count("[[card]]")))
    assert counts == [(1, 1)] * 3 + [(0, 1001)]


def test_a_store_that_cannot_be_written_still_shows_its_cards(here, monkeypatch):
    here.write("cards/a.toml", deck(a=1))
    here.run("due")
    here.write("cards/a.toml", deck(a=1, b=2))
    connect = sqlite3.connect

    def read_only(*arguments, **options):
        (db := connect(*arguments, **options)).execute("PRAGMA query_only = 1")
        return db

    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert "have not been read" in here.run("due")
    assert here.printed("due") == "1\n"


@pytest.mark.parametrize("fault", ["name", "loop", "dangling", "folder", "bytes"])
def test_one_bad_deck_stops_nothing_else_and_loses_nothing(here, machine, fault):
    here.write("cards/good.toml", deck(a=1))
    here.write("cards/bad.toml", deck(b=2))
    (there := machine("there")).take(here)
    bad = here.home / "cards/bad.toml"
    if fault == "name":
        Path(os.fsdecode(bytes(here.home) + b"/cards/caf\xe9.toml")).write_text(deck(c=3))
    elif fault == "bytes":
        bad.write_bytes(b"\xff\xfe")
    else:
        bad.unlink()
        bad.mkdir() if fault == "folder" else bad.symlink_to(bad if fault == "loop" else "nowhere")
    assert ".toml" in here.run("due")
    assert "1 added" in here.bring("more.csv", "x,y\n")
    assert (backups.backups(here.home)[-1] / "cards/good.toml").exists()
    there.take(here)
    assert set(there.pairs()) == {"a", "b", "x"}
    here.run("check", status=1)


def test_a_zeroed_sector_never_gives_a_traceback_or_loses_a_review(here, tmp_path):
    here.write("cards/d.toml", deck(**{f"c{number}": "long " * (number % 7 * 200) for number in range(30)}))
    for number in range(8):
        here.grade(f"c{number}")
    with here.workspace() as workspace:
        workspace.store.back_up_daily()
    files, reviews, whole = here.files(), here.reviews(), (here.home / FILE_NAME).read_bytes()
    shutil.copytree(here.home / "backups", tmp_path / "backups")
    used = [start for start in range(0, len(whole), 512) if any(whole[start : start + 512])]
    endings = set()
    for start in random.Random(0).sample(used, 60):
        shutil.rmtree(here.home / "backups")
        shutil.copytree(tmp_path / "backups", here.home / "backups")
        (here.home / FILE_NAME).write_bytes(whole[:start] + bytes(512) + whole[start + 512 :])
        for command in (["cards", "--json"], ["stats", "--json"], ["export", tmp_path / "a.jsonl", "--force"]):
            said = here.run(*command, status=None)
            if "statlearn restore" in said:
                here.run("restore")
            if "damaged" in said:
                endings.add("rebuilt" in said)
                assert (here.files(), here.reviews()) == (files, reviews)
        there = type(here)(tmp_path / f"there{start}", here.monkeypatch)
        there.take(here)
        assert (there.files(), there.reviews()) == (files, reviews)
    assert endings == {True, False}


def test_a_sitting_that_only_adds_cards_is_backed_up_with_its_translations(home):
    (home / "translations/de/cards").mkdir(parents=True)
    (home / "translations/de/cards/mine.toml").write_text("")
    with open_workspace(home, Config(), print):
        pass
    assert backups.backups(home) == []
    with open_workspace(home, Config(), print) as workspace:
        add_card(workspace, "mine", "front", "back", [])
    (backup,) = backups.backups(home)
    assert "front" in (backup / "cards/mine.toml").read_text()
    assert (backup / "translations/de/cards/mine.toml").exists()


def test_a_sitting_ended_by_ctrl_c_is_backed_up_compressed_and_without_indexes(home, statlearn, monkeypatch, tmp_path):
    def interrupted(review):
        review.grade(3)
        raise KeyboardInterrupt

    write_deck(home, "a")
    monkeypatch.setattr(plain_review, "run_review", interrupted)
    assert statlearn("review", "--plain")[0] == 130
    with zstandard.open(backups.backups(home)[0] / backups.PACKED) as packed:
        (tmp_path / "copy").write_bytes(packed.read())
    with closing(sqlite3.connect(tmp_path / "copy")) as db:
        counts = ["events", "notes", "sqlite_master WHERE sql LIKE 'CREATE INDEX%'"]
        assert [db.execute(f"SELECT count(*) FROM {each}").fetchone()[0] for each in counts] == [1, 0, 0]


def test_a_locked_store_is_told_of_and_can_be_given_up_on(home, statlearn):
    statlearn("due")
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        due = subprocess.run([STATLEARN, "due"], capture_output=True, text=True, timeout=30)
        assert (due.returncode, due.stdout) == (1, "") and "suspended" in due.stderr
        with subprocess.Popen([STATLEARN, "stats", "--json"], stderr=subprocess.PIPE, text=True) as waiting:
            assert "Waiting" in waiting.stderr.readline()
            waiting.send_signal(signal.SIGINT)
            assert waiting.wait(30) == 130


def test_the_store_backups_and_archives_are_private_and_force_keeps_a_mode(here, tmp_path):
    here.home.mkdir(mode=0o755)
    here.bring("words.csv", "a,b\n")
    here.run("export", archive := tmp_path / "all.jsonl")
    private = [here.home / FILE_NAME, here.home / "backups", *here.home.glob("backups/*/progress*"), archive]
    assert [path for path in private if path.stat().st_mode & 0o077] == []
    for name, mode in (("all.jsonl", 0o640), ("all.csv", 0o600), ("all.apkg", 0o664)):
        (tmp_path / name).touch()
        (tmp_path / name).chmod(mode)
        here.run("export", tmp_path / name, "--force")
        assert (tmp_path / name).stat().st_mode & 0o777 == mode
