"""What an import or export tells the learner, while it runs and when it ends."""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from ..i18n import _
from ..render.charset import shown
from ..terminal import tell

T = TypeVar("T")
QUIET_SECONDS = 1.0
LISTED = 5


@dataclass
class Report:
    """Remarks are messages marked with N_(), each with a {count}, and perhaps the {places} that it applies to."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    reviews: int = 0
    counts: Counter[str] = field(default_factory=Counter)
    places: dict[str, list[str]] = field(default_factory=dict)

    def remark(self, message: str, place: object = "", count: int = 1) -> None:
        self.counts[message] += count
        if len(places := self.places.setdefault(message, [])) <= LISTED and str(place) not in places:
            places.append(str(place))

    def remarks(self) -> list[str]:
        return [
            _(message).format(count=count, places=", ".join(places[:LISTED] + ["…"] * (len(places) > LISTED)))
            for message, places in self.places.items()
            if (count := self.counts[message])
        ]


def tracked(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """`items`, with progress on stderr once they have taken a second: one line on a terminal, else a line a quarter."""
    live = sys.stderr.isatty()
    start = time.monotonic()
    step = 1 if live else 25  # per cent
    size = max(1, -(-total * step // 100))
    waiting = iter(items)
    said = ""
    try:
        for done, first in enumerate(waiting):
            if done and time.monotonic() - start > QUIET_SECONDS:
                said = f"{label} {min(99, 100 * done * size // max(total, 1)) // step * step}%"
                if live:
                    print("\r" + shown(said), end="", file=sys.stderr, flush=True)
                else:
                    tell(said)
            yield first
            yield from islice(waiting, size - 1)
    finally:
        if live and said:
            print("\r" + " " * min(2 * len(said), 79), end="\r", file=sys.stderr, flush=True)
