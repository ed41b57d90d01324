"""Timing whole processes in a pseudo-terminal, and printing the results."""

import re
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.support.terminal import Terminal


def seconds_until(terminal, marker):
    """From launch to the marker. It looks at raw bytes, so that emulating the screen is not timed."""
    terminal.until(lambda: marker.encode() in terminal.output, marker)
    return terminal.last_byte - terminal.started


def peak_megabytes(terminal):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{terminal.process.pid}/status").read_text())[1]) / 1024


def interleaved(launches, rounds):
    """The median milliseconds of each (command, environment, marker). The first round only warms the caches."""
    times = defaultdict(list)
    for _round in range(rounds + 1):
        for name, (command, env, marker) in launches.items():
            with Terminal(*command, env=env) as terminal:
                times[name].append(1000 * seconds_until(terminal, marker))
    return {name: median(each[1:]) for name, each in times.items()}


def heading(*cells):
    print("| " + " | ".join(cells) + " |\n" + "|---" * len(cells) + "|")


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def ratio(ours, theirs, target):
    return f"{ours / theirs:.2f}" + ("" if ours / theirs <= target else " **missed**")


def compared(measure, ours, peer, theirs, target, unit="ms"):
    row(measure, f"{ours:.0f} {unit}", f"{peer}, {theirs:.0f} {unit}", ratio(ours, theirs, target), f"≤ {target}")
