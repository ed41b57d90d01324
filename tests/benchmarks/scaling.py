"""The other commands at a usual size and at ten times that. Growth near 10 or under is in proportion."""

import os
import subprocess
import time
from pathlib import Path

from tests.benchmarks.measuring import heading, row
from tests.benchmarks.samples import our_home
from tests.support.terminal import STATLEARN

SIZES = (10_000, 100_000)


def timed(words, env):
    started = time.perf_counter()
    subprocess.run([STATLEARN, *map(str, words)], env=os.environ | env, check=True, capture_output=True)
    return time.perf_counter() - started


def measures(scratch, count):
    home = our_home(scratch, count)
    deck = Path(home["STATLEARN_HOME"]) / "cards/big.toml"
    yield "`check` on the deck", timed(["check", deck], home)
    for command in ("stats", "cards"):
        yield f"`{command} --json`", timed([command, "--json"], home)
    deck.write_text(deck.read_text().replace("Question 7:", "Question seven:"))
    yield "The first launch after a deck is edited", timed(["due"], home)
    for suffix in ("csv", "apkg", "jsonl"):
        file = scratch / f"export-{count}.{suffix}"
        yield f"`export` .{suffix}", timed(["export", file], home)
        yield f"`import` .{suffix}", timed(["import", file], {"STATLEARN_HOME": f"{file}-home"})


def run(scratch):
    heading("Command", *(f"{count:,} cards" for count in SIZES), "Growth")
    small, large = (dict(measures(scratch, count)) for count in SIZES)
    for name, seconds in small.items():
        row(name, f"{seconds:.2f} s", f"{large[name]:.2f} s", f"{large[name] / seconds:.1f}")
    print(f"\n`check` on the whole course: {timed(['check'], {'STATLEARN_HOME': str(scratch / 'empty')}):.0f} s")
