import io
import json
import random
import sys
import time

import pytest
from statlearn.scheduling.queue import CardRef
from statlearn.sessions import grading
from statlearn.store import backups

from tests.support.machines import deck

DECK = "cards/d.toml"


@pytest.fixture
def save(tmp_path):
    def save(machine):
        path = tmp_path / f"{len(list(tmp_path.glob('*.jsonl')))}.jsonl"
        machine.run("export", path)
        return path

    return save


@pytest.fixture
def there(machine, here, save):
    here.write(DECK, deck(a=1, b=1))
    (there := machine("there")).run("import", save(here))
    return there


def act(machine, rng, now):
    with machine.workspace(clock=lambda: now) as workspace:
        card, store = CardRef("d", rng.choice("ab")), workspace.store
        for _ in range(rng.randint(1, 4)):
            action = rng.choice([grading.toggle_suspended, grading.toggle_buried, grading.reset, *[None] * 4])
            action(store, card) if action else grading.grade_card(workspace, card, rng.randint(1, 4))
        if rng.random() < 0.4:
            grading.undo(store, rng.choice(store.events(*card)))
        detail = json.dumps({"response": [0.5], "sure": rng.choice([None, 3]), "seed": 1})
        store.append("answer", "lesson", "step", mode="answered", grade=rng.randint(0, 1), detail=detail)


def state(machine):
    with machine.workspace() as workspace:
        return machine.events(), machine.cards(), workspace.store.steps("lesson"), machine.files()[DECK]


@pytest.mark.parametrize("seed", range(6))
def test_random_histories_merged_in_any_order_agree(seed, here, there, machine, save):
    rng, machines, archives, made = random.Random(seed), [here, there, machine("third")], [save(here)], set()
    machines[2].run("import", archives[0])
    for turn in range(9):
        one = rng.choice(machines)
        act(one, rng, time.time() + 86_400 * (turn + rng.uniform(-40, 40)))
        made |= set(one.events())
        if rng.random() < 0.5:
            one.write(DECK, deck(**one.pairs() | {rng.choice("abcd"): f"edit {turn}"}))
        if rng.random() < 0.5:
            archives.append(save(one))
            rng.choice(machines).run("import", rng.choice(archives))
    archives += map(save, machines)
    machines.append(machine("fresh"))
    for one in machines:
        for path in rng.sample(archives, len(archives)) + rng.sample(archives, 1):
            one.run("import", path)
    assert all(state(one) == state(here) for one in machines[1:])
    assert here.events() == sorted(made)


def test_an_edit_on_one_machine_updates_the_other_and_a_stale_archive_cannot_undo_it(here, there, save):
    archives = [save(here)]
    for text in ("# new\r\n" + deck(a=2), deck(a=1, b=1)):  # the second edit restores the first text
        there.write(DECK, text)
        archives.append(save(there))
        assert "1 updated" in here.run("import", archives[-1])
        for path in archives:
            assert "Nothing was new" in here.run("import", path)
        assert here.files() == {DECK: text}


def test_an_archive_goes_through_a_pipe_and_survives_windows(here, there, monkeypatch, capsysbinary):
    act(here, random.Random(0), time.time())
    here.run("export", "-")
    data = b"\xef\xbb\xbf" + capsysbinary.readouterr().out.replace(b"\n", b"\r\n") + b"\r\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    there.run("import", "-")
    assert state(there) == state(here)


def test_bad_archives_are_refused_whole(here, machine, save, tmp_path):
    here.write(DECK, deck(a=1))
    with here.workspace() as workspace:
        grading.grade_card(workspace, CardRef("d", "a"), 3)
        workspace.store.append("answer", "l", "s", mode="answered", grade=0, detail='{"sure": 2}')
    lines = save(here).read_text().splitlines()
    assert [json.loads(line)["type"] for line in lines[1:-1]] == ["revision"] * 3 + ["event"] * 2

    def changed(index, **fields):
        return [*lines[:index], json.dumps(json.loads(lines[index]) | fields), *lines[index + 1 :]]

    fresh = machine("fresh")
    for bad, reason in [
        ([], "cut short"),
        (lines[:-1], "cut short"),
        (lines[1:], "not a statlearn archive"),
        (lines[:2] + lines[3:], "lost"),
        ([*lines[:2], lines[2][:30]], "line 3"),
        ([*lines[:2], '{"x":' + "[" * 100_000], "line 3"),
        (changed(0, version=3, more=1), "newer"),
        (changed(1, action="other"), "line 2"),
        (changed(1, source="x.csv", origin="[]"), "line 2"),
        *((changed(1, path=path), "line 2") for path in ("../x.toml", "cards/../config.toml", "/x.toml", "cards/x.py")),
        *((changed(4, **{key: value}), "line 5") for key, value in [
            ("seq", 2**63), ("time", -1), ("day", "2026-02-30"), ("kind", "other"), ("grade", 5), ("grade", "3"),
            ("mode", "on"), ("due", None), ("interval", 10**9), ("ease", 2.5), ("id", ""), ("item", "\ud800"),
        ]),
        *((changed(5, detail=detail), "line 6") for detail in ("[]", "{", '{"sure": 4}', '{"seed": "x"}', None)),
    ]:  # fmt: skip
        (tmp_path / "bad.jsonl").write_text("\n".join(bad))
        assert reason in fresh.run("import", tmp_path / "bad.jsonl", status=1)
    assert (fresh.files(), fresh.events(), list(fresh.home.glob("backups/*"))) == ({}, [], [])


def test_a_file_edited_during_an_import_is_not_overwritten(here, there, save, monkeypatch):
    there.write(DECK, deck(a=2))
    act(there, random.Random(0), time.time())
    monkeypatch.setattr(backups, "back_up", lambda *_arguments: here.write(DECK, deck(a="meanwhile")))
    assert "edited meanwhile" in here.run("import", save(there), status=1)
    assert (here.pairs(), here.events()) == ({"a": "meanwhile"}, [])
