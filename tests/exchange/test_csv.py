import csv

import pytest

ROWS = {"café": "coffee, black", "9:00": "1,5", 'say "hi"': "one\ntwo", "2*3*4": "$5 or 6$; _x_"}
COMMAS = 'café,"coffee, black"\n9:00,"1,5"\n"say ""hi""","one\ntwo"\n2*3*4,$5 or 6$; _x_\n'
SEMICOLONS = 'café;coffee, black\n9:00;1,5\n"say ""hi""";"one\ntwo"\n2*3*4;"$5 or 6$; _x_"\n'
TABS = 'café\tcoffee, black\n9:00\t1,5\nsay "hi"\t"one\ntwo"\n2*3*4\t$5 or 6$; _x_\n'


@pytest.fixture
def bring(here, tmp_path):
    def bring(data, *options, status=0):
        (tmp_path / "words.csv").write_bytes(data if isinstance(data, bytes) else data.encode())
        return here.run("import", tmp_path / "words.csv", *options, status=status)

    return bring


@pytest.mark.parametrize(
    "data",
    [
        COMMAS,
        SEMICOLONS.encode("cp1252"),
        TABS.replace("\n", "\r\n").encode("utf-16"),
        ("\ufeff" + TABS).encode("utf-16-be"),
        COMMAS.replace("\n", "\r"),
        ("FRONT,Back\r\n" + COMMAS).encode("utf-8-sig"),
        "My words;\n;\n Term ; Definition \n\n" + SEMICOLONS + ";\n;\n",
        "My words, March\n\nQuestion,Answer\n" + COMMAS,
        "My words\n" + TABS,
        "sep=;\n" + SEMICOLONS,
        "#separator:Semicolon\n#html:false\n" + SEMICOLONS,
    ],
    ids=range(11),
)
def test_the_same_table_as_programs_save_it(data, bring, here):
    bring(data)
    assert here.pairs() == ROWS
    assert "Nothing was new" in bring(COMMAS)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Front;Back\n1,5;2,5\n3,5;4,5\n", {"1,5": "2,5", "3,5": "4,5"}),
        ("run,laufen; rennen\ngo,gehen\n", {"run": "laufen; rennen", "go": "gehen"}),
        ('a,"b;c"\nd,"e;f"\n', {"a": "b;c", "d": "e;f"}),
        ("front,前面\nback,後面\n", {"front": "前面", "back": "後面"}),
        ("Back,Front\nb,a\n", {"a": "b"}),
        ('"To be" is from\tHamlet\n"open\tquote\n', {'"To be" is from': "Hamlet", '"open': "quote"}),
        ("cat,small, furry\ndog,loud\n", {"cat": "small, furry", "dog": "loud"}),
        (",a,b\n,c,d\n", {"a": "b", "c": "d"}),
        ("#1,<b>x</b> &amp;\n'=2,\\(y\\)\n", {"#1": "<b>x</b> &amp;", "'=2": "\\(y\\)"}),
        ("long," + "x" * 140_000, {"long": "x" * 140_000}),
    ],
    ids=range(10),
)
def test_tables_that_could_be_misread(text, expected, bring, here):
    bring(text)
    assert here.pairs() == expected


def test_ankis_text_export(bring, here):
    settings = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
    rows = '"a#1"\tBasic (and reversed card)\tA::B\t<b>x</b>\ty<br>z\tt u\nb\tCloze\tC\t{{c1::p}} q\t\t\n'
    bring(settings + rows)
    assert here.pairs() == {"x": "y\nz", "y\nz": "x", "[...] q": "p q"}
    assert (here.cards()["x"].deck, here.cards()["x"].note.tags) == ("A.B", ["t", "u"])
    assert "0 added, 2 updated" in bring(settings + rows.replace("<b>x</b>", "w").replace("A::B", "Moved"))
    assert here.cards()["w"].deck == "A.B"


def test_rows_left_out_are_named(bring, here):
    said = bring("a,b\nlonely,\na,b\na,c\n")
    assert "usable gaps: 1 (line 2)" in said and "earlier one: 1 (line 3)" in said and "2 added" in said


def test_a_header_may_name_columns_of_its_own(bring, here):
    assert "added to the back: 1 (line 2)" in bring("Level,Question,Answer\nhard,a,b\n")
    assert here.pairs() == {"a": "b\nhard"}


def test_accents_spelt_as_macos_spells_them_make_no_second_card(bring):
    bring("caf\xe9,coffee\n")
    assert "0 added" in bring("cafe\u0301,coffee\n")


def test_a_changed_back_updates_the_card(bring, here):
    bring("a,b\nc,d\n", "--deck", "mine")
    ref = here.cards()["c"].ref
    assert "0 added, 1 updated, 1 unchanged" in bring("c,e\na,b\n", "--deck", "mine")
    assert (here.cards()["c"].ref, here.cards()["c"].back) == (ref, "e")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ('a,b\nc,"cut sh', "line 2"),
        ("at 9:00\nat 10:00\n", "no cards"),
        ("", "no cards"),
        ("#separator:tab\na,b\n", "no cards"),
        ("#tags column:last\na,b\n", "column's number"),
        (b"PK\x03\x04\x00\x00\xff\x81", "UTF-8"),
        ("собака,кошка\nмолоко,хлеб\n".encode("cp1251"), "UTF-8"),
        ("圖書館,library\n學習,to learn\n".encode("big5"), "UTF-8"),
        ("偏差,The gap between the average fit and the truth\n".encode("gbk"), "UTF-8"),
    ],
)
def test_bad_tables_are_refused(data, reason, bring, here):
    assert reason in bring(data, status=1)
    assert here.files() == {}


DECK = r"""title = "Mine::All"
card = [
    { id = "sum", front = "=1+1", back = "@x", tags = ["-t", "two words"] },
    { id = "007", front = "'quoted", back = "1/2", kind = "typed", accept = ["a half", "0.5"] },
    { id = "rich", front = " **b** $x$\r\n", back = '2\*3', kind = "reversed" },
    { id = "gap", front = '{{c1::$\frac{1}{2}$}}', kind = "cloze" },
    { id = "fresh", front = "<<a>>", back = "b", kind = "problem", problem = { draw = { a = [1] }, answer = "a" } },
]"""


def test_an_export_stays_text_and_comes_back_unchanged(here, machine, tmp_path):
    here.write("cards/mine.toml", DECK)
    path, there = tmp_path / "out.csv", machine("there")
    assert "fresh numbers: 1" in here.run("export", path)
    with path.open(encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@ \t")) or cell in ("007", "1/2")]
    there.run("import", path)
    assert there.cards() == {front: card for front, card in here.cards().items() if card.note.id != "fresh"}
    assert there.files()["cards/mine.toml"].startswith('title = "Mine::All"')
    assert "Nothing was new" in here.run("import", path)


def test_the_course_goes_once_it_has_joined_the_queue_or_is_named(here, course, tmp_path):
    step = '[[step]]\nid = "{0}"\nkind = "prose"\ntitle = "T"\ntext = "t"\n'
    term = '[[term]]\nid = "{0}"\nname = "{0}"\ndefinition = "d"\nstep = "{0}"\n'
    course.write("lessons/ch01/topic.toml", 'format = 1\ntitle = "T"\n' + "".join(map((step + term).format, "ab")))
    with here.workspace() as workspace:
        workspace.store.append("answer", "topic", "a", mode="passed")
    assert "cards 1," in here.run("export", tmp_path / "joined.csv")
    assert "cards 2," in here.run("export", tmp_path / "named.csv", "--deck", "topic")
    assert "Nothing was new" in here.run("import", tmp_path / "named.csv")


def test_nothing_is_overwritten_unasked(here, tmp_path):
    (path := tmp_path / "out.csv").write_text("precious")
    assert "--force" in here.run("export", path, status=1)
    assert path.read_text() == "precious"
    here.run("export", path, "--force")
    assert "front" in path.read_text()
    here.run("export", tmp_path / "out.xlsx", status=2)
    assert "missing" in here.run("export", tmp_path / "missing" / "out.apkg", status=1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My words, March\nFront,Back\na,b\n", {"a": "b"}),
        ("Word,Type,Definition,Format\nrun,verb,move,spoken\n", {"run": "move\nverb\nspoken"}),
        ("Text,Tags\n{{c1::a}} b,t\n", {"[...] b": "a b"}),
        ('a, "b, c"\nd, e\n', {"a": "b, c", "d": "e"}),
        ("a,b\t\n\tc,d\n", {"a": "b", "c": "d"}),
        ("{{c1::a}}, b\t\n", {"[...], b": "a, b"}),
        ("{{c1::a, b}} is, yes\n{{c1::c}} too\n", {"[...] is, yes": "a, b is, yes", "[...] too": "c too"}),
        ('# mine\n#separator:tab\n#other:x\n#html:true\n"#1"\t<b>b</b>\n', {"#1": "b"}),
    ],
    ids=range(8),
)
def test_tables_typed_by_hand(text, expected, bring, here):
    bring(text)
    assert here.pairs() == expected


def test_doubtful_rows_are_pointed_out(bring, here):
    assert "read as cards: 1 (line 2)" in bring("left,right\nfront,back\n")
    assert here.pairs() == {"left": "right", "front": "back"}
    assert "read as cards: 1 (line 2)" in bring("#tags:x\nTerm,Definition\n")
    assert "whole rows: 1 (line 2)" in bring('x,y\na,"b\nc,d\nnail,5"\n')
    assert "whole rows" not in bring('a,"b\nc, d"\n')


def test_a_comma_in_a_list_of_phrases_makes_no_card(bring, here):
    assert "line 3 has no separator" in bring("one\ntwo, three\nfour\nfive\n", status=1)
    assert "2 added" in bring("{{c1::a}}\n{{c1::a}}\n{{c1::b}},c\n")


def test_rows_that_share_a_front_keep_their_own_cards(bring, here):
    def ids():
        with here.workspace() as workspace:
            rows = workspace.store.db.execute("SELECT deck, id FROM cards").fetchall()
            return {workspace.note(*row).back: row[1] for row in rows}

    bring("bank,river\nbank,money\n")
    before = ids()
    assert "Nothing was new" in bring("bank,money\n")
    assert "1 added, 0 updated" in bring("bank,tilt\nbank,money\nbank,river\n")
    assert "0 added, 1 updated" in bring("bank,tilt\nbank,cash\nbank,river\n")
    assert (ids()["river"], ids()["cash"]) == (before["river"], before["money"])


def test_a_file_whose_name_is_not_utf8(here, tmp_path):
    try:
        (path := tmp_path / "caf\udce9.csv").write_text("a,b\n")
    except (OSError, UnicodeError):
        pytest.skip("this file system takes only Unicode names")
    here.run("import", path)
    assert here.pairs() == {"a": "b"}


def test_dates_times_and_money_are_guarded_and_words_are_not(bring, here, tmp_path):
    guarded, words = ["1-Jan", "March 3", "9:00 AM", "5 €", "#N/A", "3月5日", "1e5"], ["May", "3 cats", "e", "H2O"]
    bring("".join(f"card {number}\t{cell}\n" for number, cell in enumerate(guarded + words)))
    here.run("export", tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["back"] for row in csv.DictReader(file)] == ["'" + cell for cell in guarded] + words
