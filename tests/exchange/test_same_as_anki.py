"""Varied notes, whose every word is different, must show here what they show in Anki."""

import random
import re
from html.parser import HTMLParser
from itertools import count

import pytest
from statlearn.course.cards import sides
from statlearn.course.cloze import unmarked
from statlearn.render.blocks import Code, Items, Paragraph, Quote, Table
from statlearn.render.document import blocks_of
from statlearn.render.prose import maths_problems

CSS = """
/* .note { display: none } */
.secret, #qa .box > em { display: none }
.veiled { visibility: hidden }
.secret.told { display: inline }
.mobile .note { display: none }
@media print { .note { display: none } }
"""
HIDING = ["class=secret", "class=veiled", "hidden", 'style="DISPLAY : none"', 'style="color: red;visibility:hidden"']
SHOWING = ["class=note", 'class="secret told"', 'style="color: red"', 'style="font-weight: bold"']
FORMULAS = [r"P(A|B_{N})", r"\|x\|_{N}", r"\frac{a}{b+N}", r"|y|^{N}", r"\alpha &lt; N", r"\sum_{i=1}^{N} x_i"]
TEMPLATES = [
    ("{{A}}", "{{FrontSide}}<hr id=answer>{{B}}"),
    ("{{A}}<div class=secret>{{B}}</div>", "{{A}}<hr id=answer>{{B}} {{#C}}<div>{{C}}</div>{{/C}}"),
    ("{{A}}<details><summary>w0</summary>{{C}}</details>", "{{B}}"),
    ("<table><tr><td>{{A}}</td></tr></table>{{hint:C}}", "<table><tr><td>{{B}}</td><td>{{C}}</td></tr></table>"),
    ("<div>{{A}}</div>{{^C}}w0{{/C}}<script>f('{{text:B}}')</script>", "{{B}}<button>C</button><p hidden>{{C}}</p>"),
]
CLOZE_TEMPLATE = ("<div class=note>{{cloze:A}}</div>", "{{cloze:A}}<br>{{B}}<div class=veiled>{{C}}</div>")


class Author:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.numbers = count(1)

    def word(self):
        return f"w{next(self.numbers)}"

    def phrase(self, gaps):
        word = self.word()
        formula = self.rng.choice(FORMULAS).replace("N", str(next(self.numbers)))
        tag = self.rng.choice(["b", "i", "u", "code", "s", "font"])
        phrase = self.rng.choice(
            [
                word,
                f"{word} {self.rng.choice(['*', '$5', '|', '#', '&amp;', '&lt;', '_', '`', '1.'])} {self.word()}",
                f"<{tag}>{word}</{tag}>",
                f"<span {self.rng.choice(SHOWING)}>{word}</span>",
                rf"\({formula}\)",
                rf"\[{formula}\]",
            ]
        )
        if self.rng.random() < 0.15:
            return f"<span {self.rng.choice(HIDING)}>{phrase}</span>"
        if gaps and self.rng.random() < 0.3:
            return f"{{{{c{self.rng.randint(1, 2)}::{phrase} }}}}"
        return phrase

    def block(self, gaps, depth=2):
        def parts(pattern, number=2):
            return "".join(pattern.format(self.block(gaps, depth - 1)) for _ in range(number))

        match self.rng.randrange(10) if depth else 0:
            case 1:
                return parts("{}<br>")
            case 2:
                return parts("<div>{}</div>")
            case 3:
                return "<{0}>{1}</{0}>".format(self.rng.choice(["ul", "ol"]), parts("<li>{}</li>"))
            case 4:
                return f"<table><tr>{parts('<td>{}</td>')}</tr><tr>{parts('<td>{}</td>')}</tr></table>"
            case 5:
                return f"<pre>{self.word()}:\n    {self.word()} | {self.word()}</pre>"
            case 6:
                return parts("<blockquote>{}</blockquote>", 1)
            case 7:
                return f"<details><summary>{self.word()}</summary>{self.block(False, depth - 1)}</details>"
        return " ".join(self.phrase(gaps) for _ in range(self.rng.randint(1, 3))) + " "


class Browser(HTMLParser):
    """Shows the well-formed HTML that `Author` and Anki write, with no help from the code under test."""

    def __init__(self, html):
        super().__init__()
        self.open = [("", True)]
        self.text = ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, _attributes):
        self.text += " "
        start = self.get_starttag_text().replace('"', "")
        hides = any(way.replace('"', "") + ">" in start for way in [*HIDING, 'style="display: none"'])
        if tag == "summary":
            self.open.append((tag, self.open[-2][1]))
        elif tag not in ("br", "hr"):
            self.open.append((tag, self.open[-1][1] and not hides and tag not in ("details", "script", "style")))

    def handle_endtag(self, tag):
        self.text += " "
        assert self.open.pop()[0] == tag

    def handle_data(self, data):
        self.text += data * self.open[-1][1]


def tokens(text):
    """The words, formulas and blanks in a text that has MathJax's delimiters."""
    found = re.findall(r"\\[(\[].*?\\[)\]]|\bw\d+\b|\[\.\.\.\]", text)
    bars = [re.sub(r"\\vert", "|", re.sub(r"\\Vert", r"\\|", token)) for token in found]
    return sorted(re.sub(r"^\\[(\[]|\\[)\]]$|\s", "", token) for token in bars)


def in_anki(html):
    return tokens(Browser(html).text)


def text_of(blocks):
    def runs(line):
        return "".join(rf"\({run.latex}\)" if run.kind in ("maths", "display") else run.text or " " for run in line)

    def text(block):
        match block:
            case Paragraph():
                return runs(block.runs)
            case Code():
                return block.text
            case Quote():
                return text_of(block.blocks)
            case Items():
                return " ".join(map(text_of, block.items))
            case Table():
                return " ".join(runs(cell) for row in block.rows for cell in row)
        raise AssertionError(block)

    return " ".join(map(text, blocks))


def our_cards(machine):
    """The tokens of each card's front and back."""
    found = []
    with machine.workspace() as workspace:
        for deck, card in workspace.store.db.execute("SELECT deck, id FROM cards WHERE note NOT NULL").fetchall():
            both = sides(workspace.note(deck, card), card)
            assert [maths_problems(side) for side in both] == [[], []]
            found.append([tokens(text_of(blocks_of(unmarked(side)))) for side in both])
    return sorted(found)


def assert_same(ours, anki):
    theirs = sorted(map(anki.col.get_card, anki.col.find_cards("")), key=lambda card: in_anki(card.question()))
    assert [front for front, _back in ours] == [in_anki(card.question()) for card in theirs]
    for (front, back), card in zip(ours, theirs, strict=True):
        # Our back also holds what Anki's hides, so it ends up with all that the note says, and nothing else.
        said = tokens(re.sub("<[^<>]*>", " ", " ".join(card.note().fields)).replace("&lt;", "<"))
        shown = {*front, *back} - {"[...]"}
        assert shown - {"w0"} == set(said) - {"w0"}
        assert shown >= set(in_anki(card.answer()))


@pytest.mark.parametrize("seed", range(3))
def test_cards_show_the_same_words_and_formulas_here_and_after_a_round_trip(seed, anki, make_anki, machine, tmp_path):
    author = Author(seed)
    for number, template in enumerate(TEMPLATES):
        anki.add_type(f"Type {number}", "A B C", template, css=CSS)
    anki.add_type("Gaps", "A B C", CLOZE_TEMPLATE, cloze=True, css=CSS)
    for number in range(40):
        rest = author.block(False), author.rng.choice(["", author.block(False)])
        if number % 4:
            anki.add(f"{author.word()} {author.block(False)}", *rest, kind=f"Type {number % len(TEMPLATES)}")
        else:
            anki.add(f"{author.word()} {{{{c1::{author.word()}}}}} {author.block(True)}", *rest, kind="Gaps")

    here = machine("here")
    here.run("import", anki.export(legacy=seed == 0))
    ours = our_cards(here)
    assert_same(ours, anki)

    here.run("export", tmp_path / "back.apkg")
    judge = make_anki()
    judge.take(tmp_path / "back.apkg")
    assert_same(ours, judge)
    assert judge.contents() == anki.contents()

    before = anki.contents(), anki.type_names()
    anki.take(tmp_path / "back.apkg")
    assert (anki.contents(), anki.type_names()) == before
    assert "Nothing was new" in here.run("import", judge.export())

    there = machine("there")
    there.run("import", judge.export())
    assert our_cards(there) == ours
