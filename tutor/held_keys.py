"""Telling a key that is held down from one that is pressed again.

A terminal reports no releases. A held key sends itself once, again after a pause, and then in a stream, which a slow
link delivers in bursts. The first repeat looks just like a second press, so it has to wait to see what follows it.
"""

import math
from collections import deque
from collections.abc import Callable

LONGEST_PAUSE = 0.9  # seconds before a first repeat: keyboards take 0.25 to 0.66, and a link adds to that
WAIT = 0.2
STREAM = 3  # so many repeats within one wait are faster than a finger
LONGEST_STALL = 0.4  # a stream that stops for longer has ended


class HeldKeys:
    """Passes keys on to `act`, in order, except the repeats of a held key. One that `may_repeat` always passes."""

    def __init__(self, act: Callable[[str], None], may_repeat: Callable[[str], bool]) -> None:
        self._act = act
        self._may_repeat = may_repeat
        self._waiting: deque[float] = deque()  # when each repeat that is still in doubt arrived
        self._start_run("")

    def _start_run(self, key: str) -> None:
        """A run is one key, any number of times."""
        self._key = key
        self._guarded = False
        self._repeats: deque[float] = deque(maxlen=STREAM)
        self._pressed_at = -math.inf
        self._streamed_at = -math.inf
        self.held = False  # whether the latest key was dropped

    @property
    def deadline(self) -> float | None:
        """When `advance` should next be called, if a key is waiting."""
        return self._waiting[0] + WAIT if self._waiting else None

    def advance(self, now: float) -> None:
        """Act on the keys that no stream has followed."""
        while self.deadline is not None and self.deadline <= now:
            self._waiting.popleft()
            self._act(self._key)

    def interrupt(self) -> None:
        """Other input has come, so the keys that are waiting were meant, and go before it."""
        self.advance(math.inf)
        self._start_run("")

    def press(self, key: str, now: float) -> None:
        self.advance(now)
        if key != self._key:
            self.interrupt()
            self._start_run(key)
        # After a stream, however long ago, this may be the first of a burst that the link held up.
        in_doubt = self.held or now - self._pressed_at <= LONGEST_PAUSE
        self._pressed_at = now
        self._guarded = (in_doubt and self._guarded) or not self._may_repeat(key)
        if in_doubt and self._guarded:
            self._repeat(now)
        else:
            self._act(key)

    def _repeat(self, now: float) -> None:
        self._repeats.append(now)
        if len(self._repeats) == STREAM and now - self._repeats[0] < WAIT:
            self._streamed_at = now
        self.held = now - self._streamed_at <= LONGEST_STALL
        if self.held:
            self._waiting.clear()
        else:
            self._waiting.append(now)
