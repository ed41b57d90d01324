"""Anki's own library makes the packages, and judges ours."""

import io
import sqlite3
import time
import zipfile
from datetime import datetime, timedelta, timezone

import pytest
import zstandard
from statlearn.exchange.anki import package, side_work
from statlearn.scheduling.events import in_force
from statlearn.scheduling.queue import CardRef
from statlearn.sessions import grading

from tests.support.anki_collection import DAY


def today():
    return (datetime.now() - timedelta(hours=4)).toordinal()


def fill(anki):
    now = time.time()
    (mature,) = anki.add("2*3*4 is <b>$24</b>", r"a<br>\(x^2\) <i>b</i>", deck="A::B", tags=["one", "x::y"]).cards()
    anki.graduate(mature, 12, 40, 2350)
    for days, grade in ((60, 3), (59.9999, 3), (50, 1), (28, 4)):
        anki.log(mature, now - days * DAY, grade)
    forward, backward = anki.add("书", "book", kind="Basic (and reversed card)", deck="中文").cards()
    anki.graduate(forward, -500, 3, 1300)
    anki.graduate(backward, 5, 9, queue=-1)
    first, third = anki.add(r"{{c1::a::hint}} \({{c3::\frac{1}{2} }}\)", "more", kind="Cloze").cards()
    anki.answer(first, 1)
    anki.col.sched.suspend_cards([third.id])
    (typed,) = anki.add("Type it", "café", kind="Basic (type in the answer)").cards()
    anki.graduate(typed, 0, 20)
    anki.answer(typed, 1)
    (parked,) = anki.add("parked", "while learning").cards()
    anki.set(parked, type=1, queue=-1, due=int(now) - 3 * DAY)
    (filtered,) = anki.add("filtered", '<img src="a.png">', deck="Home").cards()
    anki.graduate(filtered, 7, 30)
    cram = anki.col.sched.get_or_create_filtered_deck(0)
    cram.name, cram.config.search_terms[0].search = "Cram", "deck:Home"
    del cram.config.search_terms[1:]
    anki.col.sched.add_or_update_filtered_deck(cram)


@pytest.mark.parametrize("name", ["a.apkg", "a.colpkg"])
@pytest.mark.parametrize("legacy", [False, True])
def test_anki_to_us_to_anki_keeps_everything(name, legacy, anki, make_anki, here, tmp_path):
    fill(anki)
    said = here.run("import", anki.export(name, legacy))
    assert "8 added" in said and "Reviews: 6 added" in said and "placeholder: 1" in said
    cards = here.cards()
    mature = cards["2*3*4 is $24"]
    assert (mature.deck, mature.back) == ("A.B", "a\nx² b")
    assert mature.state[:6] == (today() + 12, 40, 235, 2, 4, 1)
    assert (cards["filtered"].deck, cards["filtered"].state.due) == ("Home", today() + 7)
    here.run("export", tmp_path / "back.apkg")
    judge = make_anki(age=30)
    judge.take(tmp_path / "back.apkg")
    assert judge.cards() == anki.cards()
    problems, sound = judge.col.fix_integrity()
    assert sound, problems


@pytest.mark.parametrize("hours_east", [14, -10])
def test_days_follow_the_collections_zone_and_turnover_hour(hours_east, anki, here):
    midnight = datetime(2024, 3, 9, tzinfo=timezone(timedelta(hours=hours_east)))
    anki.col.db.execute("UPDATE col SET crt = ?", int(midnight.timestamp()) + 2 * 3600)
    (card,) = anki.add("a", "b").cards()
    anki.set(card, type=2, queue=2, due=20, ivl=5, factor=2500)
    for hours in (1.9, 2.1, 25):
        anki.log(card, midnight.timestamp() + hours * 3600)
    for key, value in {"creationOffset": -60 * hours_east, "localOffset": -60 * hours_east, "rollover": 2}.items():
        anki.col.set_config(key, value)
    here.run("import", anki.export("a.colpkg"))
    day = midnight.toordinal()
    assert [(event.day, event.mode) for event in here.events()[:3]] == [
        (day - 1, "review"),
        (day, "review"),
        (day, "repeat"),
    ]
    assert here.cards()["a"].state.due == day + 20


def test_the_same_file_adds_nothing_and_two_machines_agree(anki, here, machine):
    fill(anki)
    path, there = anki.export(), machine("there")
    here.run("import", path)
    there.run("import", path)
    assert "Nothing was new" in here.run("import", path)
    assert (here.events(), here.files()) == (there.events(), there.files())
    assert len(list(here.home.glob("backups/*-import"))) == 1


def test_newer_exports_win_and_older_ones_never_do(anki, here):
    now, note = int(time.time()), anki.add("question", "old")
    (card,) = note.cards()
    anki.graduate(card, 0, 10, mod=now - 900)
    anki.col.db.execute("UPDATE notes SET mod = mod - 900")
    old = anki.export("old.apkg")
    here.run("import", old)
    with here.workspace(clock=lambda: now - 600) as workspace:
        grading.grade_card(workspace, CardRef(*here.cards()["question"].ref), 3)

    note.fields[1] = "new"
    anki.col.update_note(note)
    anki.col.set_deck([card.id], anki.col.decks.id("Moved"))
    said = here.run("import", anki.export("moved.apkg"))
    assert "1 updated" in said and "another deck" in said
    assert (here.pairs(), here.cards()["question"].state.interval) == ({"question": "new"}, 25)

    anki.answer(card, 4)
    anki.col.sched.suspend_cards([card.id])
    here.run("import", anki.export("reviewed.apkg"))
    here.run("import", old)
    mine = here.cards()["question"]
    assert (mine.back, mine.state.reviews, mine.state.suspended) == ("new", 2, 1)
    assert mine.state.interval == anki.col.get_card(card.id).ivl

    anki.col.sched.unsuspend_cards([card.id])
    anki.set(card, mod=now + 5)
    here.run("import", anki.export("awake.apkg"))
    here.run("import", anki.export("shared.apkg", schedules=False))
    assert here.cards()["question"].state == mine.state._replace(suspended=0)


def test_an_edit_here_outlasts_the_same_file(anki, here):
    anki.add("question", "theirs")
    here.run("import", path := anki.export())
    here.write("cards/Words.toml", "# mine\n" + here.files()["cards/Words.toml"].replace("theirs", "ours"))
    anki.add("another", "one")
    assert "kept: 1" in here.run("import", path)
    here.run("import", anki.export("more.apkg"))
    assert here.pairs() == {"question": "ours", "another": "one"}
    assert here.files()["cards/Words.toml"].startswith("# mine\n")


def test_an_edit_from_another_machine_outlasts_the_same_file(anki, here, machine, tmp_path):
    note, there = anki.add("question", "theirs"), machine("there")
    here.run("import", path := anki.export())
    here.write("cards/Words.toml", here.files()["cards/Words.toml"].replace("theirs", "ours"))
    here.run("export", tmp_path / "sync.jsonl")
    there.run("import", tmp_path / "sync.jsonl")
    assert "kept: 1" in there.run("import", path)
    note.fields[1] = "newer"
    anki.col.update_note(note)
    there.run("import", anki.export())
    assert there.pairs() == {"question": "newer"}


def test_our_cards_and_reviews_come_back_from_anki_once(make_anki, here, course, tmp_path):
    course.write(
        "cards/ch01/built.toml", '[[card]]\nid = "a"\nfront = "_built_ in"\nback = "# yes"\ntags = ["two words"]'
    )
    here.write("cards/own.toml", '[[card]]\nid = "a"\nkind = "reversed"\nfront = "one"\nback = "__two__"')
    moment = time.time() - 3 * DAY
    with here.workspace(clock=lambda: moment) as workspace:
        for card in (("own", "a"), ("own", "a#reverse"), ("built", "a")):  # all in one millisecond
            grading.grade_card(workspace, CardRef(*card), 3)
        grading.reset(workspace.store, CardRef("own", "a#reverse"))
    here.run("export", tmp_path / "ours.apkg")
    (anki := make_anki()).take(tmp_path / "ours.apkg")
    with here.workspace() as workspace:
        grading.grade_card(workspace, CardRef("own", "a"), 3)
    here.write("cards/own.toml", here.files()["cards/own.toml"].replace("one", "edited"))
    before = here.events(), here.files()
    assert "Nothing was new" in here.run("import", anki.export())
    assert (here.events(), here.files()) == before

    anki.answer(anki.col.get_card(anki.col.find_cards("built")[0]), 4)
    assert "Reviews: 1 added" in here.run("import", anki.export())
    assert here.cards()["built in"].state.reviews == 2


def test_an_export_updates_edited_notes_in_anki_and_spares_the_rest(anki, here, tmp_path):
    edited, spared = anki.add("first", "before"), anki.add("second", '<u style="color: red">rich</u>')
    anki.col.db.execute("UPDATE notes SET guid = guid || '#%/', mod = mod - 100")
    here.run("import", anki.export())
    here.write("cards/Words.toml", here.files()["cards/Words.toml"].replace("before", "after"))
    here.run("export", tmp_path / "back.apkg")
    anki.take(tmp_path / "back.apkg")
    assert [anki.col.get_note(note.id)["Back"] for note in (edited, spared)] == ["after", spared["Back"]]
    assert anki.col.card_count() == 2


def test_other_note_types_are_rendered_by_their_templates(anki, here):
    anki.add_type(
        "Vocabulary",
        "Word Meaning Example",
        ("{{kanji:Word}}{{#Example}} in {{text:Example}}{{/Example}}", "{{FrontSide}}<hr>{{furigana:Word}}"),
        ("{{Meaning}} ({{Subdeck}}){{^Example}}!{{/Example}}", "{{Meaning}}<hr id=answer>{{kana:Word}}"),
        ("{{#Example}}Spell {{hint:Meaning}}{{type:Example}}{{/Example}}", "{{type:Example}}<br>{{Tags}}"),
    )
    cards = anki.add("本[ほん]", "book", "<b>a</b>", kind="Vocabulary", deck="J::N5", tags=["t"]).cards()
    anki.graduate(cards[1], 3, 17)
    anki.add("水[みず]", "water", "", kind="Vocabulary", deck="J::N5")
    for _ in range(6):
        anki.add("{{c1::image-occlusion:rect:left=.1}}", '<img src="a.png">', "", "", "", kind="Image Occlusion")
    assert "image occlusions: 6 (in Words)." in here.run("import", anki.export())
    assert here.pairs() == {
        "本 in a": "本(ほん)", "book (N5)": "ほん", "Spell book": "a\nt", "水": "水(みず)", "water (N5)!": "みず",
    }  # fmt: skip
    assert here.cards()["book (N5)"].state.interval == 17
    assert here.cards()["Spell book"].note.accept == ["a"]


def test_hints_speech_and_gaps_on_the_back(anki, here):
    anki.add_type("Hinted", "A B C", ("{{A}} {{hint:C}}[anki:tts lang=en_US]{{A}}[/anki:tts]", "{{B}}"))
    anki.add("a", "b", "clue", kind="Hinted")
    front = "Fill: {{cloze:A}}{{type:cloze:A}}"
    anki.add_type("Gaps", "A B", (front, front + "<br>{{cloze:B}}"), cloze=True)
    anki.add("{{c1::x}} y", "so {{c1::z::hint}}", kind="Gaps")
    here.run("import", anki.export())
    assert here.pairs() == {"a [sound: speech]": "b\n\nC: clue", "Fill: [...] y": "Fill: x y\n\nso z"}


def test_a_field_added_in_anki_doubles_nothing(anki, here):
    fill(anki)
    here.run("import", anki.export())
    models = anki.col.models
    for kind in map(models.by_name, ("Basic", "Cloze", "Basic (and reversed card)")):
        models.add_field(kind, models.new_field("Source"))
        models.update_dict(kind)
    assert "Nothing was new" in here.run("import", anki.export())


def test_a_reverse_keeps_its_history_when_its_template_changes(anki, here):
    name, now = "Basic (and reversed card)", int(time.time())
    _forward, backward = anki.add("f", "b", kind=name).cards()
    anki.graduate(backward, 0, 10, mod=now - 900)
    anki.log(backward, now - 10 * DAY)
    here.run("import", anki.export())
    with here.workspace() as workspace:
        grading.grade_card(workspace, CardRef(*here.cards()["b"].ref), 3)
    before = here.cards()["b"].state
    for template, front in (("Say {{Back}}", "Say b"), ("{{Back}}", "b")):
        kind = anki.col.models.by_name(name)
        kind["tmpls"][1]["qfmt"] = template
        anki.col.models.update_dict(kind)
        assert "Reviews: 0 added" in here.run("import", anki.export())
        assert (set(here.cards()), here.cards()[front].state[:6]) == ({"f", front}, before[:6])
        assert sum(event.kind == "grade" for event in in_force(here.events())) == 2


def test_a_reverse_in_another_deck_arrives_in_that_deck(anki, here):
    _forward, backward = anki.add("f", "b", kind="Basic (and reversed card)").cards()
    anki.col.set_deck([backward.id], anki.col.decks.id("Speaking"))
    here.run("import", path := anki.export())
    assert {front: card.deck for front, card in here.cards().items()} == {"f": "Words", "b": "Speaking"}
    assert "Nothing was new" in here.run("import", path)


@pytest.mark.parametrize("gone", [0, 1])
def test_half_of_a_reversed_note_neither_loses_nor_doubles_the_other(gone, anki, here):
    cards = anki.add("f", "b", kind="Basic (and reversed card)").cards()
    here.run("import", anki.export())
    anki.col.remove_cards_and_orphaned_notes([cards[gone].id])
    anki.answer(cards[1 - gone], 3)
    assert "0 added, 0 updated" in here.run("import", anki.export())
    assert {front: card.state.reviews for front, card in here.cards().items()} == {"f": gone == 1, "b": gone == 0}


def test_our_reversed_note_stays_one_note_whatever_anki_does_to_its_reverse(anki, here, tmp_path):
    here.write("cards/own.toml", '[[card]]\nid = "a"\nkind = "reversed"\nfront = "f"\nback = "b"')
    here.run("export", tmp_path / "ours.apkg")
    anki.take(tmp_path / "ours.apkg")
    anki.col.set_deck(anki.col.find_cards("card:2"), anki.col.decks.id("Speaking"))
    assert "Nothing was new" in here.run("import", anki.export())
    kind = anki.col.models.by_name("statlearn Reversed")
    kind["tmpls"][1]["qfmt"] = "Say {{Back}}"
    anki.col.models.update_dict(kind)
    here.run("import", anki.export())
    assert len(here.cards()) == 2


def test_fsrs_cramming_and_reset_cards(anki, here):
    anki.col.set_config("fsrs", True)
    (studied,), (forgotten,), (old,) = (anki.add(front, "x").cards() for front in ("studied", "forgotten", "old"))
    for card in (studied, forgotten):
        anki.answer(card, 4)
    anki.log(studied, time.time() + 1, grade=1, factor=0, kind=3)
    time.sleep(0.002)
    anki.col.sched.schedule_cards_as_new([forgotten.id])
    anki.log(old, time.time() - 9 * DAY)
    here.run("import", anki.export())
    cards = here.cards()
    studied.load()
    assert cards["studied"].state[:6] == (today() + studied.ivl, studied.ivl, 250, 2, 2, 0)
    assert [event.mode for event in here.events() if event.grade == 1] == ["practice"]
    assert [(cards[front].state.due, cards[front].state.reviews) for front in ("forgotten", "old")] == [(None, 1)] * 2


@pytest.mark.parametrize("name", ["a.apkg", "a.colpkg"])
@pytest.mark.parametrize("legacy", [False, True])
def test_a_collection_that_used_fsrs_says_how_to_keep_using_it(name, legacy, anki, here):
    plain, scheduled = (anki.add(front, "x").cards()[0] for front in ("plain", "scheduled"))
    anki.answer(plain, 4)
    assert "FSRS" not in here.run("import", anki.export(name, legacy))
    anki.col.set_config("fsrs", True)
    anki.answer(scheduled, 4)
    path = anki.export(name, legacy)
    assert f'scheduler = "fsrs" at the top of {here.home / "config.toml"}' in here.run("import", path)
    here.write("config.toml", 'scheduler = "fsrs"')
    assert "FSRS" not in here.run("import", path)


def test_decks_get_safe_and_distinct_files(anki, here, course):
    course.write("cards/ch01/curse.toml", "")
    titles = ["A::B", "a.b", "../../up", "x/y", "x?y", "Curse", "CON", "长" * 150]
    for title in titles:
        anki.add(title, "x", deck=title)
    here.run("import", anki.export())
    assert len({path.casefold() for path in [*here.files(), "cards/curse.toml"]}) == len(titles) + 1
    with here.workspace() as workspace:
        assert {front: workspace.titles[card.deck] for front, card in here.cards().items()} == {t: t for t in titles}


def test_one_deck_can_be_named_and_a_broken_one_is_left_alone(anki, here):
    fill(anki)
    path = anki.export()
    here.run("import", path, "--deck", "../out", status=2)
    here.write("cards/all.toml", "[[card]\n")
    assert "line 1" in here.run("import", path, "--deck", "all", status=1)
    assert (here.files(), here.events()) == ({"cards/all.toml": "[[card]\n"}, [])
    here.write("cards/all.toml", "")
    here.run("import", path, "--deck", "all")
    assert [card.deck for card in here.cards().values()] == ["all"] * 8


def zipped(name, data):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return file.getvalue()


def test_bad_packages_are_refused_and_change_nothing(anki, here, tmp_path, monkeypatch):
    fill(anki)
    with zipfile.ZipFile(good := anki.export(legacy=True)) as archive:
        (database := tmp_path / "collection").write_bytes(whole := archive.read("collection.anki21"))
    db = sqlite3.connect(database)
    ((page, size),) = db.execute(
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'revlog'"
    )
    db.close()
    monkeypatch.setattr(package, "MAX_UNPACKED", 3_000_000)
    large = package.SQLITE_HEADER + bytes(4_000_000)
    for data, reason in (
        (b"", "damaged"),
        (good.read_bytes()[:-100], "damaged"),
        (good.read_bytes()[:-6] + b"\0\0\0\x70\0\0", "damaged"),
        (zipped("other", "x"), "damaged"),
        (zipped("collection.anki21", whole[: len(whole) // 2]), "damaged"),
        (zipped("collection.anki21", whole[: (page - 1) * size] + bytes(size) + whole[page * size :]), "damaged"),
        (zipped("collection.anki21b", zstandard.compress(whole)[:-50]), "damaged"),
        (zipped("collection.anki21", large), "over 3 MB"),
        (zipped("collection.anki21b", zstandard.compress(whole[:28] + b"\1\0\0\0" + whole[32:])), "over 3 MB"),
        (zipped("collection.anki21b", zstandard.compress(large)), "over 3 MB"),
    ):
        (tmp_path / "bad.apkg").write_bytes(data)
        said = here.run("import", tmp_path / "bad.apkg", status=1)
        assert "bad.apkg" in said and reason in said
    assert (here.files(), here.events(), list(here.home.glob("*damaged*"))) == ({}, [], [])


@pytest.mark.parametrize("kind", ["Three", "Basic (and reversed card)"])
@pytest.mark.parametrize("change", ["delete the first", "reverse their order"])
def test_each_text_keeps_its_history_when_templates_are_renumbered(kind, change, anki, here):
    anki.add_type("Three", "A B C", *((f"{{{{{name}}}}}", "{{A}} {{B}} {{C}}") for name in "ABC"))
    cards = anki.add(*"abc"[: 3 if kind == "Three" else 2], kind=kind).cards()
    for reviews, card in enumerate(cards, 1):
        anki.graduate(card, 5, 10 * reviews)
        for turn in range(reviews):
            anki.log(card, time.time() - (turn + 1) * DAY - reviews)
    here.run("import", anki.export())
    before = {front: (card.back, card.state[:6]) for front, card in here.cards().items()}
    note_type = anki.col.models.by_name(kind)
    if change == "delete the first":
        anki.col.models.remove_template(note_type, note_type["tmpls"][0])
    else:
        note_type["tmpls"].reverse()
    anki.col.models.update_dict(note_type)
    assert "0 added, 0 updated" in here.run("import", anki.export())
    assert {front: (card.back, card.state[:6]) for front, card in here.cards().items()} == before


def test_a_note_that_was_deleted_or_moved_here_stays_so(anki, here, tmp_path):
    for front in ("deleted", "moved"):
        anki.add(front, "x")
    here.run("import", anki.export())
    here.run("cards", "deleted", "--delete")
    here.run("cards", "moved", "--move", "Other")
    anki.answer(anki.col.get_card(anki.col.find_cards("moved")[0]), 3)
    assert "you deleted them: 1" in here.run("import", anki.export())
    assert (here.reviews(), here.cards()["moved"].deck) == ({"moved": 1}, "Other")
    here.run("export", tmp_path / "back.apkg")
    anki.take(tmp_path / "back.apkg")
    assert anki.col.card_count() == 2


def test_an_edit_here_and_one_in_anki_to_the_other_side_both_stay(anki, here):
    note = anki.add("front", "back")
    anki.col.db.execute("UPDATE notes SET mod = mod - 100")
    here.run("import", anki.export())
    here.edit("cards/Words.toml", '"front"', '"our front"')
    note.fields[1] = "their back"
    anki.col.update_note(note)
    here.run("import", anki.export())
    assert here.pairs() == {"our front": "their back"}


@pytest.mark.parametrize("failing", [False, True])
def test_other_processes_convert_a_package_to_the_same_result(anki, here, machine, monkeypatch, failing):
    fill(anki)
    path, there = anki.export(), machine("there")
    said = here.run("import", path)
    monkeypatch.setattr(side_work, "WORTH_A_PROCESS", 1)
    monkeypatch.setattr(side_work.os, "cpu_count", lambda: 2)
    if failing:
        monkeypatch.setattr(side_work, "read_collection", None)
    else:  # this process then renders and converts nothing
        monkeypatch.setattr("statlearn.exchange.anki.reviews.new_events", None)
    assert there.run("import", path) == said
    assert (there.files(), there.events(), there.cards()) == (here.files(), here.events(), here.cards())


def test_one_package_imported_into_different_decks_on_two_machines_is_there_once(anki, here, machine):
    fill(anki)
    path, there = anki.export(), machine("there")
    here.run("import", path)
    reviews = here.reviews()
    there.run("import", path, "--deck", "Mine")
    here.sync(there)
    assert here.reviews() == there.reviews() == reviews
    assert "Reviews: 0 added" in there.run("import", path, "--overwrite")


def test_new_cards_keep_the_order_that_anki_would_show_them_in(anki, here):
    for front, position in (("third", 30), ("first", 10), ("second", 20)):
        anki.set(anki.add(front, "x").cards()[0], due=position)
    here.run("import", anki.export())
    assert [line.split()[0] for line in here.printed("cards").splitlines()] == ["first", "second", "third"]
