"""The programs that statlearn is measured against."""

import sys
from pathlib import Path

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("ready")
Empty().run()
"""
PLOT_APP = """
import math, plotext
from rich.text import Text
from textual.app import App
from textual.widgets import Static
x = [step / 10 for step in range(100)]
class Plot(App):
    def compose(self):
        yield Static("ready")
    def on_key(self):
        plotext.clear_figure()
        plotext.plotsize(self.size.width - 2, self.size.height - 5)
        plotext.plot(x, [math.sin(value) for value in x], marker="braille")
        plotext.plot(x, [math.cos(value) for value in x], marker="braille")
        self.query_one(Static).update(Text.from_ansi(plotext.build()))
Plot().run()
"""
ANKI_REVIEW = """
import sys
from anki.collection import Collection
collection = Collection(sys.argv[1])
print(collection.sched.getCard().question(), flush=True)
input()
"""


def python(code, *arguments):
    return [sys.executable, "-c", code, *arguments]


def toolong(scratch):
    log = scratch / "small.log"
    log.write_text("ready\n" * 100)
    return [Path(sys.prefix) / "peers/bin/tl", log]
