"""Reading the learner's lines: as they come from a script, and without a held enter's repeats from a terminal."""

import os
import select
import sys
import time
from collections import deque

from ..errors import Unreadable
from ..held_keys import HeldKeys
from ..i18n import _
from ..terminal import MAX_TYPED

ENTER = "\n"
TERMINAL_LINE = 4096  # bytes, with the newline: Linux drops the rest of a longer line before any program sees it


class Keyboard:
    def __init__(self) -> None:
        self._held_keys = HeldKeys(self._take, may_repeat=lambda key: key != ENTER)
        self._typed = ""
        self._lines: deque[str] = deque()
        # A clock that runs only while we listen, so that repeats which pile up behind a slow step still form a stream.
        self._listened = 0.0

    def read_line(self) -> str:
        """The next line; nothing at the end of input. Raises `Unreadable` for one that cannot be taken whole."""
        if not sys.stdin.isatty():
            return _scripted_line()
        while not self._lines:
            if self._input_comes_in_time():
                self._read_terminal()
            self._held_keys.advance(self._listened)
        return self._lines.popleft()

    def _input_comes_in_time(self) -> bool:
        """Wait for input, but not past the time to act on an enter that is in doubt."""
        deadline = self._held_keys.deadline
        patience = None if deadline is None else deadline - self._listened
        started = time.monotonic()
        readable = select.select([sys.stdin], [], [], patience)[0]
        self._listened += time.monotonic() - started
        return bool(readable)

    def _read_terminal(self) -> None:
        try:
            typed = os.read(sys.stdin.fileno(), TERMINAL_LINE)  # unbuffered, so that `select` sees every line
        except OSError:  # the terminal has gone
            typed = b""
        if len(typed) == TERMINAL_LINE:
            message = _("That line was not taken: the terminal cuts a line at {limit:,} bytes. Type a shorter one.")
            raise Unreadable(message.format(limit=TERMINAL_LINE - 1))
        for character in typed.decode(sys.stdin.encoding, errors="replace"):
            self._held_keys.press(character, self._listened)
        if not typed:
            self._held_keys.interrupt()
            self._lines.append("")

    def _take(self, key: str) -> None:
        self._typed += key
        if key == ENTER:
            self._lines.append(self._typed)
            self._typed = ""


def _scripted_line() -> str:
    line = sys.stdin.readline(MAX_TYPED + 1)
    if len(line.removesuffix(ENTER)) <= MAX_TYPED:
        return line
    while line and not line.endswith(ENTER):  # its rest must not answer the next prompt
        line = sys.stdin.readline(MAX_TYPED)
    message = _("That line was not taken: it has more than {limit:,} characters. Type a shorter one.")
    raise Unreadable(message.format(limit=MAX_TYPED))
