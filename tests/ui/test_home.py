from statlearn.ui.pages.home import HomePage

from tests.support.keyboard import Keyboard
from tests.support.learners import write_deck


def test_home_turns_over_with_the_study_day(home, open_workspace, clock):
    write_deck(home, "a")
    keys = Keyboard(open_workspace(), HomePage)
    assert "0 cards due" in keys.press("r", "space", "3", "escape")
    clock.set("2027-03-02 03:59")
    assert not keys.page.watch()
    clock.set("2027-03-02 04:00")
    assert keys.page.watch()
    assert "1 card due" in keys.press("down")
    assert not keys.page.watch()
