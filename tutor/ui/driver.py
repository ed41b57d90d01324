"""Textual's terminal driver, made to take any text, and to notice a terminal that has gone."""

import os
import re
import select
import socket
from codecs import getincrementaldecoder
from contextlib import suppress
from copy import copy
from threading import Thread

from textual.drivers.linux_driver import LinuxDriver
from textual.messages import ExitApp

CHUNK = 4096
KITTY_KEYS_REQUEST = re.compile(r"\x1b\[>\d+u")


class TolerantDriver(LinuxDriver):
    def write(self, data: str) -> None:
        # Under the kitty keyboard protocol Textual garbles an input method's longer commits. Its own switch for that
        # also stops it parsing what some terminals send unasked, such as shift+enter, which would be typed as digits.
        if not KITTY_KEYS_REQUEST.fullmatch(data):
            super().write(data)

    def run_input_thread(self) -> None:
        """Textual raises on a byte that is not UTF-8, and spins at the end of input. So it reads from a relay."""
        inlet, outlet = socket.socketpair()
        relay = Thread(target=self._relay, args=(inlet,), name="statlearn-input")
        relay.start()
        # A copy, since this driver still needs its own descriptor to set the terminal's modes.
        reader = copy(self)
        reader.fileno = outlet.fileno()
        vars(reader)["process_message"] = self.process_message
        with inlet:
            with outlet, suppress(UnicodeDecodeError):  # a stop can fall inside a character
                LinuxDriver.run_input_thread(reader)
            relay.join()

    def _relay(self, inlet: socket.socket) -> None:
        """Runs until the other end is closed, which makes `inlet` readable."""
        decoder = getincrementaldecoder("utf-8")(errors="replace")
        while inlet not in select.select([self.fileno, inlet], [], [])[0]:
            try:
                typed = os.read(self.fileno, CHUNK)
            except OSError:
                typed = b""
            if not typed:
                self._leave_lost_terminal()
                return
            with suppress(ConnectionError):
                inlet.sendall(decoder.decode(typed).encode())

    def _leave_lost_terminal(self) -> None:
        # Writing to it would fail, and stop the thread that Textual waits for on the way out.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for output in (1, 2):
            os.dup2(nowhere, output)
        self.send_message(ExitApp())
