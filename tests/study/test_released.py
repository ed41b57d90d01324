"""What a learner stored with a released version still opens, whole. Add to released/; never change what is there."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from statlearn.study import schema
from statlearn.study.store import FILE_NAME

RELEASED = Path(__file__).parent / "released"


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_a_released_store_opens_whole(home, open_learner, version):
    folder = RELEASED / f"store-{version}"
    shutil.copytree(folder / "cards", home / "cards")
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        db.executescript((folder / "progress.sql").read_text())
    store, expected = open_learner().store, json.loads((folder / "expected.json").read_text())
    assert [event.id for event in store.all_events()] == expected["events"]
    for card, fields in expected["cards"].items():
        assert {name: getattr(store.card("mine", card), name) for name in fields} == fields
    assert [step for step, state in store.steps("curse").items() if state.passed] == expected["passed"]


def test_no_released_id_of_a_step_or_card_is_gone(open_learner):
    learner = open_learner()
    for lesson, ids in json.loads((RELEASED / "ids.json").read_text()).items():
        assert set(ids["steps"].split()) <= {step.id for step in learner.lesson(lesson).steps}
        assert [card for card in ids["cards"].split() if learner.note(lesson, card) is None] == []
