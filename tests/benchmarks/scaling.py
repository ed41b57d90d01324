"""The other commands at a usual size and at ten times that. Growth near 10 or under is in proportion."""

import os
import subprocess
import time
from pathlib import Path

from statlearn.config import Config
from statlearn.store.editing.cards import add_card
from statlearn.store.workspace import Workspace

from tests.benchmarks.measuring import heading, row
from tests.benchmarks.samples import our_home
from tests.support.terminal import STATLEARN

SIZES = (10_000, 100_000)


def timed(words, env):
    started = time.perf_counter()
    subprocess.run([STATLEARN, *map(str, words)], env=os.environ | env, check=True, capture_output=True)
    return time.perf_counter() - started


def one_card(deck):
    """As the running program does it."""

    def seconds(job):
        started = time.perf_counter()
        job()
        return time.perf_counter() - started

    workspace = Workspace(deck.parents[1], Config())
    with workspace.store.transaction():
        workspace.store.db.execute("UPDATE units SET stamp = 'unread' WHERE name = 'big'")
    yield "Rereading the deck", seconds(workspace.sync)
    yield "Adding one card to it", seconds(lambda: add_card(workspace, "big", "front", "back", []))
    deck.write_text(deck.read_text().replace("Question 5000:", "Question five thousand:"))
    yield "Taking in an edit to one card", seconds(workspace.sync)
    workspace.store.close()


def measures(scratch, count):
    home = our_home(scratch, count)
    deck = Path(home["STATLEARN_HOME"]) / "cards/big.toml"
    yield "`check` on the deck", timed(["check", deck], home)
    for command in ("stats", "cards"):
        yield f"`{command} --json`", timed([command, "--json"], home)
    yield from one_card(deck)
    file = scratch / f"export-{count}.csv"
    yield "`export` .csv", timed(["export", file], home)
    yield "`import` .csv", timed(["import", file], {"STATLEARN_HOME": f"{file}-home"})


def run(scratch):
    heading("Command", *(f"{count:,} cards" for count in SIZES), "Growth")
    small, large = (dict(measures(scratch, count)) for count in SIZES)
    for name, seconds in small.items():
        row(name, f"{seconds:.2f} s", f"{large[name]:.2f} s", f"{large[name] / seconds:.1f}")
    print(f"\n`check` on the whole course: {timed(['check'], {'STATLEARN_HOME': str(scratch / 'empty')}):.0f} s")
