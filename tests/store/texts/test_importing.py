"""Which card a row updates, and that no import destroys a text."""

import shutil

import pytest

from tests.support.machines import deck

WEEK1 = "id,front,back\n1,cat,Katze\n2,dog,Hund\n"
WEEK2 = "id,front,back\n1,sun,Sonne\n2,moon,Mond\n"
WORDS = "cards/words.toml"


def test_another_files_ids_are_other_cards(here):
    here.bring("week1.csv", WEEK1, "--deck", "words")
    here.grade("cat")
    said = here.bring("week2.csv", WEEK2, "--deck", "words")
    assert "2 added, 0 updated" in said and "--overwrite" in said
    assert here.reviews() == {"cat": 1, "dog": 0, "sun": 0, "moon": 0}
    assert "0 added, 1 updated" in here.bring("week2.csv", WEEK2.replace("sun,Sonne", "star,Stern"), "--deck", "words")
    assert set(here.pairs()) == {"cat", "dog", "star", "moon"}
    assert "Nothing was new" in here.bring("week1.csv", WEEK1, "--deck", "words")


def test_another_files_front_is_another_card(here):
    here.bring("rivers.csv", "bank,side of a river\n", "--deck", "words")
    assert "1 added" in here.bring("money.csv", "bank,keeps money\n", "--deck", "words")
    assert "side of a river" in here.files()[WORDS] and "keeps money" in here.files()[WORDS]
    assert "Nothing was new" in here.bring("copy.csv", "bank,keeps money\nbank,side of a river\n", "--deck", "words")


@pytest.mark.parametrize("row", ["1,cat,die Katze", "1,the cat,Katze"])
def test_an_id_and_one_side_are_the_same_card(here, row):
    here.bring("week1.csv", WEEK1, "--deck", "words")
    assert "0 added, 1 updated" in here.bring("fixes.csv", f"id,front,back\n{row}\n", "--deck", "words")


def test_a_flag_insists_and_the_summary_names_the_way_back(here):
    here.bring("week1.csv", WEEK1, "--deck", "words")
    before = here.files()
    said = here.bring("week2.csv", WEEK2, "--deck", "words", "--overwrite")
    assert "replaced: 2 (“cat”, “dog”)" in said
    assert set(here.pairs()) == {"sun", "moon"}
    again = here.follow(said)
    assert here.files() == before
    here.follow(again)
    assert set(here.pairs()) == {"sun", "moon"}


def test_fixes_in_the_deck_and_in_its_export_both_stay(here, tmp_path):
    here.write(WORDS, deck(one="eins?", two="zwei?", three="drei?"))
    here.run("export", sheet := tmp_path / "out.csv")
    here.edit(WORDS, "eins?", "eins")
    here.edit(WORDS, 'front = "three"', 'front = "3"')
    sheet.write_text(sheet.read_text().replace("zwei?", "zwei").replace("drei?", "drei"))
    here.run("import", sheet)
    assert here.pairs() == {"one": "eins", "two": "zwei", "3": "drei"}
    assert "Nothing was new" in here.run("import", sheet)


def test_a_sheet_can_take_back_its_own_change(here):
    for back in ("Katze", "Kater", "Katze"):
        here.bring("words.csv", f"cat,{back}\n")
        assert here.pairs() == {"cat": back}


def test_a_correction_outlasts_the_same_file_after_a_restore(here, machine):
    here.bring("words.csv", "cat,Katse\ndog,Hund\n")
    here.edit(WORDS, "Katse", "Katze")
    here.bring("other.csv", "a,b\n")
    there = machine("there")
    shutil.copytree(here.home / "backups", there.home / "backups")
    there.run("restore")
    assert "kept: 1" in there.bring("words.csv", "cat,Katse\ndog,der Hund\n")
    assert there.pairs() == {"cat": "Katze", "dog": "der Hund"}


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_deleted_card_does_not_return_with_the_same_import(here, machine, by_hand):
    here.bring("words.csv", WEEK1)
    here.grade("cat")
    if by_hand:
        here.write(WORDS, here.files()[WORDS].partition("\n\n")[2])
    else:
        here.run("cards", "id:1", "--delete")
    (there := machine("there")).take(here)
    for one in (here, there):
        assert "you deleted them: 1" in one.bring("words.csv", WEEK1)
        assert one.reviews() == {"dog": 0}
    here.bring("week2.csv", WEEK2, "--deck", "words")
    there.bring("words.csv", WEEK1, "--overwrite")
    assert here.reviews() == {"dog": 0, "sun": 0, "moon": 0}
    assert there.reviews() == {"cat": 1, "dog": 0}


def test_an_import_finds_cards_that_have_moved(here, tmp_path):
    here.bring("words.csv", WEEK1)
    here.run("export", sheet := tmp_path / "out.csv")
    here.run("decks", "words", "--rename", "German")
    assert "0 added, 1 updated" in here.bring("words.csv", WEEK1.replace("Katze", "die Katze"))
    sheet.write_text(sheet.read_text().replace("Hund", "der Hund"))
    here.run("import", sheet)
    assert here.pairs() == {"cat": "die Katze", "dog": "der Hund"}
    assert list(here.files()) == ["cards/German.toml"]


def test_the_same_file_into_another_deck_is_a_copy(here):
    here.bring("words.csv", WEEK1)
    assert "2 added" in here.bring("words.csv", WEEK1, "--deck", "again")


def test_a_deck_written_as_one_list_takes_a_card_and_its_old_text_is_kept(here):
    here.write(WORDS, text := '# mine\ncard = [{ id = "a", front = "a", back = "b" }]\n')
    said = here.bring("words.csv", WEEK1)
    assert set(here.pairs()) == {"a", "cat", "dog"}
    here.follow(said)
    assert here.files() == {WORDS: text}


def test_a_row_put_into_a_numbered_sheet_shifts_no_history(here):
    here.bring("words.csv", WEEK1)
    here.grade("cat")
    assert "1 added, 0 updated" in here.bring("words.csv", "id,front,back\n1,new,neu\n2,cat,Katze\n3,dog,Hund\n")
    here.bring("words.csv", "id,front,back\n1,new,neu\n2,the cat,die Katze\n3,dog,Hund\n")
    assert here.reviews() == {"new": 0, "the cat": 1, "dog": 0}


def test_an_old_export_updates_its_own_card_and_not_the_one_now_in_its_place(here, tmp_path):
    here.write(WORDS, deck(a="old"))
    here.run("export", sheet := tmp_path / "out.csv")
    here.run("decks", "words", "--rename", "Old")
    here.write(WORDS, deck(a="new").replace('front = "a"', 'front = "other"'))
    sheet.write_text(sheet.read_text().replace('"old"', '"fixed"'))
    here.run("import", sheet)
    assert here.pairs() == {"a": "fixed", "other": "new"}


def test_a_deck_with_headers_in_another_case_keeps_its_comments(here):
    here.write(WORDS, "# mine\n" + deck(a=1).replace("[[card]]", "[[Card]]"))
    here.bring("words.csv", WEEK1)
    assert here.files()[WORDS].startswith("# mine\n" + deck(a=1)) and len(here.pairs()) == 3
