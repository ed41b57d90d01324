import json
import re
import tomllib

import jsonschema
import pytest
from statlearn.config import Config, read_config, save_language
from statlearn.course import model
from statlearn.course.editing import note_toml
from statlearn.course.reader import read_deck, read_lesson
from statlearn.paths import BUILT_IN

from tests.support.course import DECKS, examples
from tests.support.learners import write

SAVED_AS = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "capitals": lambda text: re.sub(
        r"(?m)^\[*(card|step|id|front|back|title|new_per_day)\b", lambda m: m[0].upper(), text
    ),
    "empty lines": lambda text: f"\n\n{text}\n \n",
    "no last newline": str.rstrip,
}


@pytest.mark.parametrize("saved_as", SAVED_AS.values(), ids=SAVED_AS)
def test_files_as_people_save_them(home, saved_as):
    for read, text in ((read_lesson, examples("Lessons")), (read_deck, examples("Decks"))):
        assert read(write(home, "b.toml", saved_as(text))) == read(write(home, "a.toml", text))
    write(home, "config.toml", saved_as('new_per_day = 5\nscheduler = "FSRS"\nlanguage = "zh_hant"\n'))
    assert read_config() == Config(new_per_day=5, scheduler="fsrs", language="zh-Hant")


def test_the_guide_has_a_working_example_of_every_kind(home, statlearn):
    lesson, deck = write(home, "lessons/a.toml", examples("Lessons")), write(home, "cards/b.toml", examples("Decks"))
    assert statlearn("check", home)[::2] == (0, "")
    assert {type(step) for step in read_lesson(lesson).steps} == set(model.Step.__args__)
    assert {type(note) for note in read_deck(deck)[0].notes} == set(model.Note.__args__)


@pytest.mark.parametrize(("kind", "folder", "heading"), [("lesson", "lessons", "Lessons"), ("deck", "cards", "Decks")])
def test_the_schema_accepts_real_files_and_no_misspelt_key(statlearn, kind, folder, heading):
    validator = jsonschema.Draft202012Validator(json.loads(statlearn("schema", kind)[1]))
    validator.validate(tomllib.loads((BUILT_IN / folder / "ch02_statistical_learning/bias-variance.toml").read_text()))
    validator.validate(tomllib.loads(examples(heading)))
    assert not validator.is_valid(tomllib.loads(examples(heading).replace("\nid =", "\nidd =", 1)))


def test_every_kind_of_card_is_written_as_it_is_read(home):
    for deck in DECKS.values():
        path = write(home, "a.toml", "".join(map(note_toml, deck.notes)))
        assert read_deck(path) == (model.Deck(notes=deck.notes), [])


@pytest.mark.parametrize(
    "before", ["", "# mine\nLanguage = 'en'  # why\n", 'new_per_day = 3\n[keys]\nlanguages = "X"\n']
)
def test_saving_the_language_changes_nothing_else(home, before):
    path = write(home, "config.toml", before)
    expected = read_config()._replace(language="zh-Hans")
    save_language("zh-Hans")
    assert read_config() == expected
    assert path.read_text().count("#") == before.count("#")
