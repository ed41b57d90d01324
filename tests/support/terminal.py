"""A program in a real pseudo-terminal, and the screen that it has drawn."""

import fcntl
import os
import re
import select
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

STATLEARN = str(Path(sys.executable).with_name("statlearn"))
SEQUENCES = {"enter": "\r", "space": " ", "escape": "\x1b", "ctrl+c": "\x03", "ctrl+z": "\x1a"}
SEQUENCES |= {name: f"\x1b[{code}" for name, code in zip(("up", "down", "right", "left"), "ABCD", strict=True)}
# Requests about the keyboard protocol and terminal modes, which the emulator would print as text.
QUERIES = re.compile(rb"\x1b\[(?:[<>=?][\d;]*u|\?[\d;]*\$p)")


class Terminal:
    def __init__(self, *command, size=(80, 24), env=None, cwd=None):
        self.screen = pyte.Screen(*size)
        self._stream, self._fed = pyte.ByteStream(self.screen), 0
        self.output = bytearray()
        self.master, child = os.openpty()
        self.resize(*size)
        self.modes = termios.tcgetattr(self.master)
        environment = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        self.started = self.last_byte = time.perf_counter()
        self.process = subprocess.Popen(
            [str(word) for word in command],
            stdin=child, stdout=child, stderr=child, cwd=cwd,
            env=environment | {"TERM": "xterm-256color"} | (env or {}),
            start_new_session=True, preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )  # fmt: skip
        os.close(child)

    def __enter__(self):
        return self

    def __exit__(self, *_failure):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def read(self, patience):
        """Take what arrives within `patience` seconds; say whether anything did."""
        if not select.select([self.master], [], [], patience)[0]:
            return False
        try:
            chunk = os.read(self.master, 1 << 16)
        except OSError:  # the program has ended
            return False
        self.output += chunk
        self.last_byte = time.perf_counter()
        return bool(chunk)

    def settle(self, quiet=0.05):
        while self.read(quiet):
            pass

    @property
    def text(self):
        self._stream.feed(QUERIES.sub(b"", bytes(self.output[self._fed :])))
        self._fed = len(self.output)
        rows = (self.screen.buffer[row] for row in range(self.screen.lines))
        return "\n".join("".join(row[column].data for column in range(self.screen.columns)).rstrip() for row in rows)

    def until(self, happened, what, timeout=60):
        deadline = time.perf_counter() + timeout
        while not happened():
            assert time.perf_counter() < deadline, f"waited in vain for {what}:\n{self.text}"
            self.read(0.02)

    def expect(self, pattern):
        self.until(lambda: re.search(pattern, self.text), repr(pattern))
        self.settle()
        return self.text

    def send(self, *keys):
        os.write(self.master, "".join(SEQUENCES.get(key, key) for key in keys).encode())

    def press(self, *keys):
        """Send keys, and wait until the screen has changed and any simulation is done."""
        before = self.text
        self.send(*keys)
        self.until(lambda: self.text != before, f"a reply to {keys}")
        self.settle(0.03)
        self.until(lambda: not re.search(r"running \d+%", self.text), "the simulation")
        return self.text

    def status(self):
        self.until(lambda: self.process.poll() is not None, "the program to end")
        self.settle()
        return self.process.returncode
