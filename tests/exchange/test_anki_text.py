"""Anki's text files, with Anki's own import as the judge."""

import html
import re

import pytest
from anki import lang
from anki.collection import Collection, ImportCsvRequest
from statlearn.course.model import Typed
from statlearn.exchange.anki_names import stock_field, stock_kind

from tests.support.anki_names import translated_names

TAB = "#separator:tab\n"
CHINESE = (
    TAB + "#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:7\n"
    "u8A4;%koaJ\t问答题\t系统默认\tq0\ta0\t\t\n"
    "o5HBFTi.z}\t问答题（附翻转卡片）\t系统默认\tq1\ta1\t\t\n"
    "IE6:Fpy|=Z\t问答题（可选附翻转卡片）\t系统默认\tq2\ta2\t\t\n"
    "H~CCkze}c/\t问答题（输入答案）\t系统默认\tq3\ta3\t\t\n"
)
FILES = {
    "columns": TAB + "#columns:Back\tFront\nthe answer\tthe question\n",
    "columns first": "#columns:X\tBack\tFront\n" + TAB + "x\ta\tq\n",
    "columns of mixed types": TAB + "#notetype column:1\n#columns:T\tBack\tFront\nBasic\tq\ta\n",
    "comments": TAB + "#html:false\na\tb\n# chapter 2\tskip these\n#c\td\ne\tf\n",
    "no comments": TAB + 'q\t"a\n#b"\n"#c"\td\n',
    "a quote in a comment": TAB + 'a\tb\n#\t"c\nd\te\n',
    "html": TAB + "What is <b>bias</b>?\tE[f] - f<br>the systematic part\nb\tc&nbsp;d\n",
    "not html": TAB + "a<b\tc &amp; d\n",
    "html denied": TAB + "#html:false\n<b>a</b>\tb\n",
    "match scope": TAB + "#match scope:notetype + deck\nq\ta\n",
    "spare column": TAB + "#html:false\nq\ta\ttag1 tag2\n",
    "spare columns": TAB + "q\ta\tt\tunused\n",
    "no tags column": TAB + "#tags column:0\nq\ta\tt\n",
    "tags line": "tags:stats ch2\na\tb\nc\td\n",
    "tags line and more": "tags:a\r\n#separator:;\r\nq;a,b\r\n",
    "all tags": TAB + "#tags:x y\n#tags column:1\na,b\tq\ta\n",
    "optional": TAB + "#notetype:Basic (optional reversed card)\nq\ta\ty\tt\nr\tb\t\tt\n",
    "empty back": TAB + "#notetype:Basic (and reversed card)\nq\t\nr\tb\n",
    "gaps in a basic note": TAB + "#notetype:Basic\n{{c1::a}}\tb\n",
    "loose quotes": TAB + '"To be" is from\tHamlet\n',
    "space": "#separator: \nq a\n",
    "spaced key": "# Separator :comma\nq,a;b\n",
    "pipe": "#html:true\nq|a\n",
    "numbers": TAB + "2\t4\n3\t9\n",
}
IN_OTHER_LANGUAGES = [
    ("zh_CN", CHINESE),
    ("de_DE", TAB + "#notetype:Einfach (und die umgekehrte Richtung)\n#columns:Rückseite\tVorderseite\na\tq\n"),
    ("fr_FR", TAB + "#notetype column:1\nBasique (carte inversée optionnelle)\tq\ta\ty\n"),
]


def words(field):
    return " ".join(html.unescape(re.sub("<[^<>]*>", "", field.replace("<br>", " "))).split())


def ankis_cards(path, language):
    lang.set_lang(language)
    collection = Collection(str(path.with_suffix(".anki2")))
    try:
        metadata = collection.get_csv_metadata(str(path), None)
        collection.import_csv(ImportCsvRequest(path=str(path), metadata=metadata))
        found = {}
        for card in map(collection.get_card, collection.find_cards("")):
            note = card.note()
            is_typed = "{{type:" in card.template()["qfmt"]
            found[words(note.fields[card.ord])] = (words(note.fields[1 - card.ord]), set(note.tags), is_typed)
        return found
    finally:
        collection.close()
        lang.set_lang("en_US")


@pytest.mark.parametrize(
    ("language", "text"),
    [("en_US", text) for text in FILES.values()] + IN_OTHER_LANGUAGES,
    ids=[*FILES, *dict(IN_OTHER_LANGUAGES)],
)
def test_a_file_gives_the_cards_that_anki_makes_of_it(language, text, here, tmp_path):
    (path := tmp_path / "notes.txt").write_bytes(text.encode())
    here.run("import", path)
    ours = {
        " ".join(front.split()): (" ".join(card.back.split()), set(card.note.tags), isinstance(card.note, Typed))
        for front, card in here.cards().items()
    }
    assert ours
    assert ours == ankis_cards(path, language)


def test_the_stock_names_of_every_language_are_known():
    names = translated_names()
    for table, meaning_of in [("note_types", stock_kind), ("fields", stock_field)]:
        for meaning, translations in names[table].items():
            assert [name for name in translations if meaning_of(name) != meaning] == []


@pytest.mark.parametrize("name", ["Basic (and reversed card)+", "基本型（含反向卡片）-0a1b2", "statlearn Reversed"])
def test_a_copy_of_a_stock_type_is_that_type(name):
    assert stock_kind(name) == "reversed"


@pytest.mark.parametrize(
    ("text", "remark", "back"),
    [
        ("#notetype:Words\nq\ta\tb\n", "added to the back: 1 (Words)", "a\nb"),
        ("#tags column:4\nq\ta\tb\tt\n", "added to the back: 1 (line 3)", "a\nb"),
        ("q\ta\tt\tb\n", "Anki too leaves out: 1 (line 2)", "a"),
        ("q\ta\tt\n", "Column 3 was read as tags", "a"),
        ("q\ta\n#1\tb\n", "as comments: 1 (line 3)", "a"),
        ("q\t\n", "empty back: 1 (line 2)", ""),
    ],
    ids=range(6),
)
def test_the_summary_says_where_a_cell_went(text, remark, back, here, tmp_path):
    (path := tmp_path / "notes.txt").write_text(TAB + text)
    assert remark in here.run("import", path)
    assert here.pairs() == {"q": back}


def test_a_typed_answer_leaves_out_its_sound(here, tmp_path):
    (path := tmp_path / "notes.txt").write_text(TAB + "#notetype:Basic (type in the answer)\nq\tbias [sound:b.mp3]\n")
    here.run("import", path)
    assert here.cards()["q"].note.accept == ["bias"]
