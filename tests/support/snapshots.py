"""Text kept under tests/snapshots, so that a change to the look shows in a diff.

To accept a change, run the tests with STATLEARN_UPDATE_SNAPSHOTS=1.
"""

import os
from pathlib import Path

SNAPSHOTS = Path(__file__).parents[1] / "snapshots"
# Read on import, before any fixture clears the environment.
UPDATING = os.environ.get("STATLEARN_UPDATE_SNAPSHOTS") == "1"
HOW_TO_UPDATE = "to accept the new text, run this test with STATLEARN_UPDATE_SNAPSHOTS=1"


def assert_snapshot(name, text):
    """Compare with tests/snapshots/NAME.txt, where `name` is like "figures/bars". Trailing spaces do not count."""
    path = SNAPSHOTS / f"{name}.txt"
    trimmed = "".join(line.rstrip() + "\n" for line in text.splitlines())
    if UPDATING:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(trimmed, encoding="utf-8")
    assert path.exists(), f"no snapshot {name}: {HOW_TO_UPDATE}"
    stored = path.read_text(encoding="utf-8")
    assert trimmed == stored, f"{name} has changed: {HOW_TO_UPDATE}\nIt was:\n{stored}\nIt is now:\n{trimmed}"
