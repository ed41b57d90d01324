import sys

import pytest
from statlearn.ui.pages.browser import BrowserPage
from statlearn.ui.pages.home import HomePage
from statlearn.ui.pages.review import ReviewPage

from tests.support.course import examples
from tests.support.keyboard import Keyboard
from tests.support.learners import cards_toml, write, write_deck
from tests.support.terminal import STATLEARN, Terminal

LINE_EDITOR = """#!{python}
import sys, pathlib
path, at = pathlib.Path(sys.argv[2]), int(sys.argv[1]) - 1
lines = path.read_text().split("\\n")
{code}
path.write_text("\\n".join(lines))
"""


@pytest.fixture
def editor(tmp_path, monkeypatch):
    """An editor named vi, that runs `code` with the file's `lines`, and the `at` that it was opened on."""

    def install(code):
        program = write(tmp_path, "vi", LINE_EDITOR.format(python=sys.executable, code=code))
        program.chmod(0o700)
        monkeypatch.setenv("VISUAL", str(program))

    return install


def test_editing_opens_the_card_at_its_line_and_reloads_it(home, open_workspace, editor):
    write_deck(home, "a", "b")
    editor("lines[at + 2] = 'front = \"reworded\"'")
    keys = Keyboard(workspace := open_workspace(), ReviewPage)
    assert "reworded" in keys.press("space", "3", "e")
    assert workspace.note("mine", "a").front == "front a"


def test_an_edit_to_a_built_in_card_goes_to_the_learners_folder(home, open_workspace, editor):
    keys = Keyboard(open_workspace(), BrowserPage, "deck:curse")
    count = len(keys.page.rows)
    editor("pass")
    keys.press("e")
    assert not (home / "cards/curse.toml").exists()
    editor("lines[at + 2] = 'front = \"reworded\"'")
    assert "reworded" in keys.press("e")
    assert (len(keys.page.rows), (home / "cards/curse.toml").read_text().count("[[card]]")) == (count, 1)


def test_a_slip_in_an_edit_keeps_the_card_and_reopens_at_the_fault(home, open_workspace, editor):
    write_deck(home, "a")
    keys = Keyboard(open_workspace(), ReviewPage)
    editor("lines[at + 3] = 'back = oops'")
    assert "line 4" in keys.press("e")
    assert "front a" in keys.text
    editor("lines[at] = 'back = \"mended\"'")
    assert "mended" in keys.press("e", "space")


def test_an_edit_that_nests_too_deeply_can_be_opened_again(home, open_workspace, editor):
    write_deck(home, "a")
    keys = Keyboard(open_workspace(), ReviewPage)
    editor("lines[at + 3] = 'back = ' + '[' * 5000")
    assert "nested too deeply" in keys.press("e")
    editor("lines[:] = ['back = \"mended\"' if line.startswith('back') else line for line in lines]")
    assert "mended" in keys.press("e", "space")


def test_a_shown_answer_stays_shown_after_an_edit(home, open_workspace, editor):
    write_deck(home, "a")
    editor("lines[at + 3] = 'back = \"reworded\"'")
    keys = Keyboard(open_workspace(), ReviewPage)
    assert "reworded" in keys.press("space", "e")
    assert "3 Good" in keys.text


@pytest.mark.parametrize("rightly", [True, False])
def test_a_verdict_and_its_numbers_outlast_an_edit(home, open_workspace, editor, rightly):
    write(home, "cards/mine.toml", "[[card]]" + examples("Decks").split("[[card]]")[-1])
    editor("lines[:] = [line.replace('What edge', 'Which edge') for line in lines]")
    keys = Keyboard(open_workspace(), ReviewPage)
    keys.answer(rightly)
    before = keys.text
    assert "statlearn recover 1" in keys.press("e")
    assert keys.press("f5").split() == before.replace("What edge", "Which edge").split()


def test_an_answer_is_judged_by_the_card_as_edited(home, open_workspace, editor):
    write(home, "cards/mine.toml", cards_toml("a") + 'kind = "typed"')
    editor("lines.append('accept = [\"KNN\"]')")
    keys = Keyboard(open_workspace(), ReviewPage)
    keys.type("knn")
    assert "✗ You typed: knn" in keys.press("enter")
    assert "✓ You typed: knn" in keys.press("e")


def test_a_change_of_language_keeps_a_half_typed_answer(home, open_workspace):
    write(home, "cards/mine.toml", cards_toml("a") + 'kind = "typed"')
    keys = Keyboard(open_workspace(keys={"languages": ["f2"]}), ReviewPage)
    keys.type("half")
    assert "half" in keys.press("f2", "down", "enter")


def test_the_editor_is_a_shell_command_and_the_files_name_is_not(home, tmp_path, open_workspace, monkeypatch):
    deck = write_deck(home, "a", name="$(echo x) {line} 'b")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("VISUAL", 'printf "%s\\n" > ~/arguments')
    Keyboard(open_workspace(), ReviewPage).press("e")
    assert (tmp_path / "arguments").read_text() == f"{deck}\n"


@pytest.mark.parametrize(
    ("command", "report"), [("false", "failed with status 1"), ("./absent", "Cannot start"), ("'", "failed")]
)
def test_an_editors_failure_is_reported(home, open_workspace, monkeypatch, command, report):
    monkeypatch.setenv("VISUAL", command)
    keys = Keyboard(open_workspace(), BrowserPage, "deck:curse")
    assert report in keys.press("e")
    assert not (home / "cards/curse.toml").exists()


def test_a_built_in_cards_copy_outlives_an_editor_that_returns_at_once(home, open_workspace, monkeypatch):
    monkeypatch.setenv("VISUAL", "true")
    keys = Keyboard(workspace := open_workspace(), HomePage)
    assert "returned at once" in keys.press("c", "e")
    card = keys.page.current.card
    copy = home / f"cards/{card.deck}.toml"
    copy.write_text(copy.read_text() + "\n" + cards_toml("saved-later"))
    keys.press("escape")
    assert workspace.note(card.deck, "saved-later").front == "front saved-later"


def test_ctrl_c_is_the_editors(home, tmp_path):
    deck = write_deck(home, "a")
    code = """import pathlib, sys, time
try:
    print("editing", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    input("interrupted")
    path = pathlib.Path(sys.argv[1])
    path.write_text(path.read_text().replace("front a", "reworded"))"""
    editor = f"{sys.executable} {write(tmp_path, 'editor.py', code)}"
    with Terminal(STATLEARN, "review", env={"VISUAL": editor}) as terminal:
        terminal.expect("front a")
        terminal.send("e")
        terminal.expect("editing")
        terminal.send("ctrl+c")
        terminal.expect("interrupted")
        terminal.send("enter")
        assert "failed" not in terminal.expect("reworded")
        assert "back a" in terminal.press("space")
    assert "reworded" in deck.read_text()
