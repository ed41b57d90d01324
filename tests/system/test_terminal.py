"""What only a real terminal shows: signals, idling, resizing and character sets."""

import re
import signal
import sys
import termios

import pytest

from tests.support.learners import write_deck
from tests.support.terminal import STATLEARN, Terminal

CRASHING = """from statlearn import cli; from statlearn.ui.pages import stats
stats.statistics = None
raise SystemExit(cli.main([]))"""


def restored(terminal):
    last = bytes(terminal.output).rpartition(b"\x1b[?1049h")[2]
    return (
        b"\x1b[?1049l" in last and b"\x1b[?25h" in last and termios.tcgetattr(terminal.master)[3] == terminal.modes[3]
    )


@pytest.mark.parametrize("ending", ["q", "ctrl+c", "SIGTERM", "crash"])
def test_the_terminal_is_restored(ending):
    with Terminal(*([sys.executable, "-c", CRASHING] if ending == "crash" else [STATLEARN])) as terminal:
        terminal.expect("help")
        assert not restored(terminal)
        if ending == "SIGTERM":
            terminal.process.send_signal(signal.SIGTERM)
        else:
            terminal.send("s" if ending == "crash" else ending)
        assert terminal.status() == (ending == "crash")
        assert restored(terminal)


def test_ctrl_z_gives_the_shell_back_and_fg_resumes():
    with Terminal("bash", "--norc", "-i", env={"PS1": "ready> ", "HISTFILE": ""}) as terminal:
        terminal.expect("ready>")
        terminal.send(STATLEARN, "enter")
        terminal.expect("help")
        terminal.send("ctrl+z")
        terminal.expect("Stopped")
        assert b"\x1b[?1049l" in terminal.output
        terminal.send("clear; fg", "enter")
        terminal.expect(r"(?s)cards due.*enter open")
        terminal.send("s")
        assert "True retention" in terminal.expect("Calibration")
        terminal.send("ctrl+c")


def test_a_dropped_connection_leaves_no_process_and_loses_no_grade(home, statlearn):
    write_deck(home, "a", "b")
    with Terminal(STATLEARN, "review") as terminal:
        terminal.expect("front a")
        terminal.press("space", "3")
        terminal.hang_up()
        terminal.process.wait(30)
    assert statlearn("due")[1] == "1\n"


def test_idling_writes_nothing_and_resizing_keeps_what_is_typed():
    with Terminal(STATLEARN) as terminal:
        terminal.expect("help")
        terminal.press("a", "half a th")
        terminal.resize(40, 10)
        terminal.expect("60x18")
        terminal.resize(140, 45)
        terminal.expect("Front +half a th")
        terminal.settle(0.3)
        assert not terminal.read(0.7)


def test_a_slow_setting_shows_progress_and_can_be_cancelled():
    slow = """import time; from statlearn import cli; from statlearn.core.arrays import batches
from statlearn.study import bench
quick = bench.perform
def perform(run, seed, settings=None):
    for _batch in batches(10**6 if seed else 0, 10**9):
        time.sleep(0.01)
    return quick(run, seed, settings)
bench.perform = perform
cli.main(["lab", "binomial-test"])"""
    with Terminal(sys.executable, "-c", slow) as terminal:
        before = terminal.expect("seed 0")
        terminal.send("r")
        terminal.expect("esc cancel.*running 0%")
        assert terminal.press("escape") == before
        assert terminal.press("right") != before


@pytest.mark.parametrize("env", [{"TERM": "linux"}, {"LC_ALL": "C"}, {"LC_ALL": "", "LANG": "C"}], ids=str)
def test_a_limited_terminal_gets_only_ascii(env):
    with Terminal(STATLEARN, "lab", "bias-variance", env=env) as terminal:
        terminal.expect("seed 0")
        terminal.press("?")
        assert terminal.output.isascii()


def test_no_color_is_obeyed():
    with Terminal(STATLEARN, "lab", "bias-variance", env={"NO_COLOR": "1"}) as terminal:
        terminal.expect("seed 0")
        codes = {code for found in re.findall(rb"\x1b\[([\d;]*)m", terminal.output) for code in found.split(b";")}
        assert codes <= {b"0", b"1", b"2", b"3", b"7", b"39", b"49"}


def test_home_and_review_import_no_numerics(home):
    write_deck(home, "a")
    code = "import sys; from statlearn.cli import main; main([]); print('loaded', {'numpy', 'scipy', 'plotext'} & {*sys.modules})"  # noqa: E501
    with Terminal(sys.executable, "-c", code) as terminal:
        terminal.expect("1 card due")
        terminal.press("r", "space", "3")
        terminal.settle(0.5)
        terminal.send("ctrl+c")
        assert terminal.status() == 0
        assert b"loaded set()" in terminal.output
