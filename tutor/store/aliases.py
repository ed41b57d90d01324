"""Keys that have turned out to be one card's, as when two machines each began it. The least of them stands for all."""

import re
from collections.abc import Iterable, Iterator

from ..scheduling.events import ANSWER, IMPORTED, Event, imported_prefix
from .connection import Connection

Key = tuple[str, str]
SAME = "same"  # the action of a revision that gives up its key for the one in its `fields`
_IMPORTED_PREFIX = re.compile(f"^{IMPORTED}[0-9a-f]{{16}}-")


def target_of(fields: str) -> Key:
    scope, _break, item = fields.rpartition("\n")
    return scope, item


class Aliases:
    def __init__(self, db: Connection) -> None:
        rows = db.execute(f"SELECT scope, item, fields FROM revisions WHERE action = '{SAME}'")
        self._targets = {row[:2]: target_of(row[2]) for row in rows if target_of(row[2]) < row[:2]}

    def __bool__(self) -> bool:
        return bool(self._targets)

    def standing(self, key: Key) -> Key:
        while key in self._targets:
            key = self._targets[key]
        return key

    def rekeyed(self, events: Iterable[Event]) -> Iterator[Event]:
        """An imported event gets the id that it would have had there, so that it is not there twice."""
        for event in events:
            note, mark, suffix = event.item.partition("#")
            if (event.scope, note) in self._targets and event.kind != ANSWER:
                scope, item = self.standing((event.scope, note))
                item += mark + suffix
                prefix = imported_prefix((scope, item))
                name = _IMPORTED_PREFIX.sub(prefix, event.id)
                detail = event.detail and _IMPORTED_PREFIX.sub(prefix, event.detail)
                event = event._replace(scope=scope, item=item, id=name, detail=detail)
            yield event
