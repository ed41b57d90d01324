import random

import pytest
from statlearn.course.fields import changed_fields, with_fields
from statlearn.course.pieces import cut_file, joined
from statlearn.store.texts.shelf import Shelf

from tests.support.machines import deck

DECOY = "[[card]]\nid = 'x'\nfront = '''\n[[card]]\nid = \"b\"\n# not a comment'''\nback = 'y'\n"
TEXT = f"# top\n{DECOY}# about b\n{deck(b=1)}# a section\n\n# about c\n{deck(c=2)}# end"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_deck_is_cut_at_its_cards_and_joins_again_exactly(newline):
    text = TEXT.replace("\n", newline)
    cuts, exact = cut_file("cards/d.toml", text)
    assert exact and joined(cut.text for cut in cuts) == text
    assert [cut.name[:8] for cut in cuts] == ["#head", "x", "b", "#comment", "c", "#comment"]
    assert cuts[4].text.startswith("# about c")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_writing_to_a_deck_keeps_its_comments_and_order(here, newline):
    here.write("cards/d.toml", TEXT.replace("\n", newline))
    with here.workspace() as workspace:
        assert Shelf(workspace.store).line_of("cards/d.toml", "b") == 10
    here.bring("x.csv", 'id,front,back\nd,new,"\\ \' "" \x1b"\nb,b,"two\nlines"\n', "--deck", "d")
    text = here.files()["cards/d.toml"]
    assert [line for line in text.splitlines() if line.startswith("#")] == [
        line for line in TEXT.splitlines() if line.startswith("#")
    ]
    assert [cut.name for cut in cut_file("cards/d.toml", text)[0] if cut.table] == list("xbcd")
    assert here.pairs()["b"] == "two\nlines"
    assert text.count("\r\n") == (text.count("\n") if newline == "\r\n" else 0)


def test_edits_to_different_fields_merge_with_their_comments_and_subtables():
    base = '[[card]]\nid = "a"\nfront = "f"\ntags = [\n  "x",\n]\n[card.problem]\nanswer = "1"\n\n'
    ours = base.replace('front = "f"', '# why\nfront = "F"')
    theirs = base.replace('"1"', '"2"').replace('"x",', '"x", "y",')
    merged = with_fields(ours, theirs, changed_fields(base, theirs))
    assert merged == theirs.replace('front = "f"', '# why\nfront = "F"')


@pytest.mark.parametrize("seed", range(5))
def test_the_store_follows_any_edit_as_a_fresh_one_reads_it(here, machine, seed):
    chance = random.Random(seed)
    blocks = [deck(**{f"c{number}": number}) for number in range(12)]
    for turn in range(25):
        at = chance.randrange(len(blocks))
        extra = [deck(**{f"n{turn}": turn}), f"# note {turn}\n", "\n", blocks[at], DECOY, "[[card]]\n"]
        match chance.randrange(4):
            case 0:
                blocks.insert(at, chance.choices(extra, [8, 3, 2, 1, 1, 1])[0])
            case 1:
                blocks.insert(chance.randrange(len(blocks)), blocks.pop(at))
            case 2:
                blocks[at] = blocks[at].replace('back = "', 'back = "more ')
            case _ if len(blocks) > 3:
                del blocks[at]
        here.write("cards/d.toml", text := "".join(blocks))
        fresh = machine(f"fresh{turn}")
        fresh.write("cards/d.toml", text)
        query = "SELECT cards.id, body FROM cards JOIN notes ON notes.id = note ORDER BY position"
        with here.workspace() as workspace, fresh.workspace() as other:
            assert Shelf(workspace.store).text("cards/d.toml")[0] == text
            assert len(workspace.problems) == len(other.problems)
            if not other.problems:
                assert workspace.store.db.execute(query).fetchall() == other.store.db.execute(query).fetchall()
