"""A note from Anki goes back as the same note. Anki's own library is the judge."""

import json
import time

import pytest

from tests.support.anki_collection import DAY

DECK = "cards/Words.toml"
DRUG = ["Metformin", '<span style="color: red">lowers</span> glucose', "nausea<br>cramps", "a note to self"]


@pytest.fixture
def send(tmp_path):
    def send(machine, anki, *options):
        said = machine.run("export", tmp_path / "back.apkg", "--force", *options)
        anki.take(tmp_path / "back.apkg")
        return said

    return send


@pytest.fixture
def drug(anki):
    """Its three cards have one, two and three reviews."""
    anki.add_type(
        "Drug",
        "Name Action Harms Unused",
        ("What does {{Name}} do?", "{{Action}}<br><br>Beware: {{Harms}}"),
        ("Which drug {{Action}}?", "{{Name}}"),
        ("{{#Harms}}Harms of {{Name}}{{/Harms}}", "<button>Show</button><p hidden>{{Harms}}</p>"),
        css=".card { color: green }",
        sortf=1,
    )
    note = anki.add(*DRUG, kind="Drug", tags=["pharm"])
    for reviews, card in enumerate(note.cards(), 1):
        anki.graduate(card, reviews, 10 * reviews)
        for turn in range(reviews):
            anki.log(card, time.time() - (turn + 1) * DAY - reviews)
    backdate(anki)
    return note


def backdate(anki):
    anki.col.db.execute("UPDATE notes SET mod = mod - 100")


def everything(anki):
    return anki.contents(), anki.cards(), anki.type_names()


def fields(anki, note):
    return anki.col.get_note(note.id).fields


def change_type(anki, name, change):
    kind = anki.col.models.by_name(name)
    change(kind)
    anki.col.models.update_dict(kind)


def add_field(anki, name):
    change_type(anki, name, lambda kind: anki.col.models.add_field(kind, anki.col.models.new_field("Source")))


@pytest.mark.parametrize("name", ["a.apkg", "a.colpkg"])
@pytest.mark.parametrize("legacy", [False, True])
def test_notes_of_every_type_go_back_as_they_came(name, legacy, drug, anki, make_anki, here, send, tmp_path):
    anki.add_type("Gaps", "Text Extra Source", ("{{cloze:Text}}", "{{cloze:Text}} {{Extra}}"), cloze=True)
    anki.add("{{c1::a}} and {{c3::<b>b</b>}}", "more", "a book", kind="Gaps")
    anki.add("one", "two", "y", kind="Basic (optional reversed card)")
    anki.add("three", "four", "", kind="Basic (optional reversed card)")
    anki.add("plain", "text")
    anki.add("rich", '<font color="red">text</font>', kind="Basic (and reversed card)")
    before = everything(anki)
    here.run("import", anki.export(name, legacy))
    assert len(send(here, anki).splitlines()) == 1
    assert everything(anki) == before
    anki.take(tmp_path / "back.apkg", merge_notetypes=True)
    assert everything(anki) == before

    send(here, fresh := make_anki())
    assert everything(fresh)[:2] == before[:2]
    assert fresh.col.fix_integrity()[1]
    assert "Nothing was new" in here.run("import", tmp_path / "back.apkg")
    assert "Nothing was new" in here.run("import", fresh.export())


@pytest.mark.parametrize(
    ("old", "new", "edited"),
    [
        ("What does Metformin", "What does _Glucophage_", {0: "<i>Glucophage</i>"}),
        ("drug lowers glucose", "drug lowers $x^2$ glucose", {1: r"lowers \(x^2\) glucose"}),
        ("glucose\n\nBeware: nausea", "sugar\n\nBeware: gas", {1: "lowers sugar", 2: "gas<br>cramps"}),
        ("a note to self", "a note to you", {3: "a note to you"}),
    ],
)
def test_an_edit_goes_into_its_field(old, new, edited, drug, anki, here, send):
    here.run("import", anki.export())
    here.edit(DECK, old, new)
    assert "without it" not in send(here, anki)
    assert fields(anki, drug) == [edited.get(number, text) for number, text in enumerate(DRUG)]
    here.run("import", anki.export())
    assert new in here.files()[DECK]
    before = everything(anki)
    send(here, anki)
    assert everything(anki) == before


@pytest.mark.parametrize(
    "edits",
    [
        [("What does", "What might")],
        [("What does Metformin", "What does this"), ("Harms of Metformin", "Harms of that")],
    ],
)
def test_an_edit_that_is_not_clear_is_named_and_changes_nothing(edits, drug, anki, here, send):
    here.run("import", anki.export())
    for old, new in edits:
        here.edit(DECK, old, new)
    before = everything(anki)
    assert f"went without it: {len(edits)} (“" in send(here, anki)
    assert everything(anki) == before
    assert "Nothing was new" in here.run("import", anki.export())


@pytest.mark.parametrize(
    ("slot", "word"),
    [("kanji:A", "word[reading]"), ("A", "word<i hidden>aside</i>"), ("A", r"\(\def\R{x}\)word")],
)
def test_a_field_that_is_not_shown_whole_is_never_written_over(slot, word, anki, here, send):
    anki.add_type("Partly", "A B C", (f"{{{{{slot}}}}}", "{{B}}"))
    note = anki.add(word, "meaning", "", kind="Partly")
    here.run("import", anki.export())
    here.edit(DECK, "word", "term")
    here.edit(DECK, "meaning", "sense")
    assert "went without it: 1" in send(here, anki)
    assert fields(anki, note) == [word, "sense", ""]


@pytest.mark.parametrize("kind", ["Basic", "Basic (and reversed card)", "Basic (type in the answer)", "Cloze"])
@pytest.mark.parametrize("length", [1, 1500])
def test_an_edit_to_a_stock_note_spares_its_other_field(kind, length, anki, here, send):
    front = '<font color="red">' + ("{{c1::red}}" if kind == "Cloze" else "red") + "</font>"
    note = anki.add(front, "word " * length + "before end", kind=kind)
    here.run("import", anki.export())
    here.edit(DECK, "before", "**after**")
    names = anki.type_names()
    send(here, anki)
    assert (fields(anki, note), anki.type_names()) == ([front, "word " * length + "<b>after</b> end"], names)
    said = here.run("import", anki.export())
    assert "Cards: 0 added" in said and "Replaced" not in said  # a typed card gains an answer without the markup


def test_a_new_gap_an_empty_back_and_tags_are_carried(anki, make_anki, here, send):
    anki.add_type("Gaps", "Text Extra Source", ("{{cloze:Text}}", "{{cloze:Text}} {{Extra}}"), cloze=True)
    note = anki.add("{{c1::a}} and b", "", "", kind="Gaps", tags=["old", "stays"])
    here.run("import", anki.export())
    here.edit(DECK, '"old"', '"new one"')
    here.edit(DECK, 'and b"', 'and {{c2::b}}"\nback = "why"')
    for judge in (anki, make_anki()):
        send(here, judge)
        taken = judge.col.get_note(note.id)
        assert (taken.fields, taken.tags) == (["{{c1::a}} and {{c2::b}}", "why", ""], ["new_one", "stays"])
        assert [card.ord for card in taken.cards()] == [0, 1]


def test_our_own_edit_is_nothing_new_when_it_comes_back(anki, here, send):
    anki.add("front", "back")
    here.run("import", anki.export())
    here.edit(DECK, '"back"', '"__bold__ back"')
    send(here, anki)
    assert "Nothing was new" in here.run("import", anki.export())


def test_a_later_edit_in_anki_is_not_written_over(drug, anki, here, send):
    anki.col.db.execute("UPDATE notes SET mod = mod - 1000")
    here.run("import", anki.export())
    here.edit(DECK, "a note to self", "ours")
    here.cards()
    anki.col.db.execute("UPDATE notes SET flds = replace(flds, 'nausea', 'theirs'), mod = ?", int(time.time()) + 5)
    send(here, anki)
    assert fields(anki, drug)[2] == "theirs<br>cramps"


def test_a_two_field_note_made_reversed_goes_in_our_type(anki, make_anki, here, send):
    note = anki.add("front", "back")
    here.run("import", anki.export())
    here.edit(DECK, "front =", 'kind = "reversed"\nfront =')
    send(here, fresh := make_anki())
    assert set(fresh.cards()) == {(note.guid, 0), (note.guid, 1)}


def test_cards_that_were_moved_or_deleted_leave_the_note_whole(drug, anki, make_anki, here, send):
    here.run("import", anki.export())
    here.run("cards", "What does", "--delete")
    here.run("cards", "Which drug", "--move", "Other")
    for options, decks in ([], {1: "Other", 2: "Words"}), (["--deck", "Other"], {1: "Other"}):
        before = everything(anki)
        send(here, anki, *options)
        assert everything(anki) == before
        send(here, fresh := make_anki(), *options)
        assert fields(fresh, drug) == DRUG
        assert {ord_: card[3] for (_guid, ord_), card in fresh.cards().items()} == decks


@pytest.mark.parametrize("kind", ["Drug", "Basic (and reversed card)"])
@pytest.mark.parametrize("change", ["delete the first", "reverse their order"])
def test_cards_follow_their_templates(kind, change, drug, anki, make_anki, here, send):
    anki.graduate(anki.add("f", "b", kind="Basic (and reversed card)").cards()[1], 4, 44)
    here.run("import", anki.export())
    if change == "delete the first":
        change_type(anki, kind, lambda kind: kind["tmpls"].pop(0))
    else:
        change_type(anki, kind, lambda kind: kind["tmpls"].reverse())
    here.run("import", anki.export())
    before = everything(anki)
    assert ("no longer makes them, or never did: 1" in send(here, anki)) == (change == "delete the first")
    assert everything(anki) == before
    send(here, fresh := make_anki())
    assert everything(fresh)[:2] == before[:2]


def test_a_type_that_gained_a_field_goes_in_its_newest_version(anki, make_anki, here, send):
    seen_once, seen_twice = anki.add("a", "b"), anki.add("c", "d")
    here.run("import", anki.export())
    add_field(anki, "Basic")
    seen_twice.load()
    seen_twice["Source"] = "a book"
    anki.col.update_note(seen_twice)
    anki.col.remove_notes([seen_once.id])
    here.run("import", anki.export())
    send(here, fresh := make_anki())
    assert [fields(fresh, note) for note in (seen_once, seen_twice)] == [["a", "b", ""], ["c", "d", "a book"]]
    names = anki.type_names()
    send(here, anki)
    assert anki.type_names() == names


def test_text_in_a_field_that_its_type_has_lost_is_kept(drug, anki, make_anki, here, send):
    here.run("import", anki.export())
    anki.col.remove_notes([drug.id])
    change_type(anki, "Drug", lambda kind: kind["flds"].pop())
    other = anki.add("Aspirin", "thins blood", "ulcers", kind="Drug")
    here.run("import", anki.export())
    send(here, fresh := make_anki())
    assert (fields(fresh, drug), fields(fresh, other)) == (DRUG, other.fields)


def test_one_of_our_types_that_gained_a_field_keeps_it(anki, make_anki, here, send):
    here.write("cards/own.toml", '[[card]]\nid = "a"\nfront = "f"\nback = "b"\n')
    send(here, anki)
    add_field(anki, "statlearn Basic")
    anki.col.db.execute("UPDATE notes SET flds = flds || 'a book', mod = mod + 5")
    here.run("import", anki.export())
    here.write("cards/more.toml", '[[card]]\nid = "a"\nfront = "g"\nback = "h"\n')
    send(here, fresh := make_anki())
    assert sorted(note[2] for note in fresh.contents().values()) == [["f", "b", "a book"], ["g", "h"]]


@pytest.mark.parametrize("options", [[], ["--deck", "Words"]])
def test_a_second_machine_sends_the_same_note(options, drug, anki, here, machine, send, tmp_path):
    anki.add("elsewhere", "x", deck="Private")
    here.run("import", anki.export())
    here.run("export", tmp_path / "sync.jsonl", *options)
    assert (tmp_path / "sync.jsonl").read_text().count("#anki-note-types") == (1 if options else 2)
    (there := machine("there")).run("import", tmp_path / "sync.jsonl")
    before = everything(anki)
    send(there, anki)
    assert everything(anki) == before
    assert "Nothing was new" in here.take(there)


def test_notes_whose_fields_were_not_kept_are_warned_of_until_imported_again(drug, anki, make_anki, here, send):
    here.run("import", path := anki.export())
    with here.workspace() as workspace, workspace.store.transaction():
        db = workspace.store.db
        for row, origin in db.execute("SELECT rowid, origin FROM revisions WHERE origin != ''").fetchall():
            earlier = {name: json.loads(origin)[name] for name in ("seen", "edited")}
            db.execute("UPDATE revisions SET origin = ? WHERE rowid = ?", (json.dumps(earlier), row))
        db.execute("DELETE FROM revisions WHERE scope = '#anki-note-types'")
    assert "may take for new notes: 3 (in Words)" in send(here, make_anki())
    here.run("import", path)
    before = everything(anki)
    assert "new notes" not in send(here, anki)
    assert everything(anki) == before


def test_reviews_of_one_millisecond_all_arrive(make_anki, here, send):
    here.write("cards/own.toml", "".join(f'[[card]]\nid = "{n}"\nfront = "{n}"\nback = "x"\n' for n in "abc"))
    moment = time.time() - DAY
    for front in "abcabc":
        here.grade(front, 1, clock=lambda: moment)
    send(here, fresh := make_anki())
    assert [len(card[-1]) for card in fresh.cards().values()] == [2, 2, 2]
