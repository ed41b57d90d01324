"""Exporting an .apkg, with schedules and the review log."""

import json
import sqlite3
import zipfile
from contextlib import closing
from functools import cache
from hashlib import sha1
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import localtime
from typing import Any

from ...i18n import _
from ...scheduling import events as log
from ...scheduling.sm2 import FIRST_EASE
from ...scheduling.state import CardState, card_state
from ...store.queries.exchange import card_count
from ...store.workspace import Workspace
from ..html_text import plain_text
from ..outgoing import outgoing
from ..report import Report, tracked
from . import history as anki
from .note_types import DEFAULT_OPTIONS, TABLES, deck_entry
from .package import MEMBERS, Calendar
from .rejoining import OutgoingCard, OutgoingNote, Rejoiner
from .revlog import Revlog

# Anki's days count from the collection's creation. This far back, few due days are negative.
AGE_IN_DAYS = 3650


def export_package(workspace: Workspace, path: Path, decks: list[str] | None, report: Report) -> None:
    with TemporaryDirectory(prefix="statlearn-") as scratch:
        file = Path(scratch) / "collection"
        with closing(sqlite3.connect(file)) as db, workspace.store.reading():
            writer = _Writer(workspace, db, report)
            rejoiner = Rejoiner(workspace, report, writer.now)
            notes = list(rejoiner.notes(outgoing(workspace, decks, report)))
            for note in tracked(notes, len(notes), _("Writing the log")):
                writer.add_note(note)
            writer.finish(rejoiner.types.entries)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
            package.write(file, MEMBERS[1])
            package.writestr("media", "{}")


class _Writer:
    def __init__(self, workspace: Workspace, db: sqlite3.Connection, report: Report) -> None:
        self.workspace = workspace
        self.db = db
        self.report = report
        self.now = int(workspace.store.clock()) - 1
        self.today = workspace.store.today
        self.east = localtime(self.now).tm_gmtoff
        self.calendar = Calendar(self.today - AGE_IN_DAYS, self.east - 3600 * workspace.config.day_starts_at)
        self.fresh_ids = count(1000 * self.now - 3 * card_count(workspace.store))
        self.used_ids: dict[str, set[int]] = {"notes": set(), "cards": set()}
        self.last_position = 0
        self.decks = {"default": deck_entry(1, "Default")}
        self.deck_id = cache(self._deck_id)
        self.revlog = Revlog(db)
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -32000")
        for table, columns in TABLES.items():
            key = "" if table == "graves" else "id INTEGER PRIMARY KEY, "
            db.execute(f"CREATE TABLE {table} ({key}{', '.join(f'[{name}] NOT NULL' for name in columns.split())})")

    def insert(self, table: str, *values: object) -> None:
        self.db.execute(f"INSERT INTO {table} VALUES (?{', ?' * (len(values) - 1)})", values)

    def free_id(self, table: str, wanted: int) -> int:
        """An id is the time at which its note or card was made, and Anki refuses one in the future."""
        used = self.used_ids[table]
        while wanted in used or not 0 < wanted < 1000 * (self.now + 3600):
            wanted = next(self.fresh_ids)
        used.add(wanted)
        return wanted

    def add_note(self, note: OutgoingNote) -> None:
        note_id = self.free_id("notes", note.id)
        text = plain_text(note.fields[0])
        checksum = int(sha1(text.encode(), usedforsecurity=False).hexdigest()[:8], 16)
        tags = f" {' '.join(note.tags)} "
        fields = "\x1f".join(note.fields)
        self.insert("notes", note_id, note.guid, note.type, note.edited, -1, tags, fields, text, checksum, 0, "")
        for card in note.cards:
            self.add_card(note_id, card)

    def add_card(self, note_id: int, card: OutgoingCard) -> None:
        card_id = self.free_id("cards", card.id)
        events = self.workspace.store.history(card.key)
        state = card_state(events)
        reviewed = [event.time for event in events if event.mode in (log.REVIEW, log.REPEAT)]
        data = f'{{"lrt": {max(reviewed) // 1000}}}' if reviewed and state.due else "{}"  # its last review's time
        changed = events[-1].seq // 1000 if events else 0
        self.insert(
            "cards", card_id, note_id, self.deck_id(card.deck), card.ord, changed, -1,
            *self.scheduling(state, card.position), state.reviews, state.lapses, 1, 0, 0, 0, data,
        )  # fmt: skip
        self.last_position = max(self.last_position, card.position)
        self.report.reviews += state.reviews
        self.revlog.add(card_id, events)

    def _deck_id(self, deck: str) -> int:
        title = "statlearn::" * self.workspace.sources[deck].built_in + self.workspace.titles[deck]
        if title.casefold() not in self.decks:
            self.decks[title.casefold()] = deck_entry(next(self.fresh_ids), title)
        return int(self.decks[title.casefold()]["id"])

    def scheduling(self, state: CardState, position: int) -> tuple[int, int, int, int, int]:
        """Anki's type, queue, due, ivl and factor."""
        if state.due is None:
            return anki.NEW, anki.SUSPENDED if state.suspended else anki.NEW, position, 0, 0
        kind = anki.GRADUATED if state.streak else anki.RELEARNING if state.interval else anki.LEARNING
        queue = anki.GRADUATED if state.streak else anki.DAY_LEARNING
        due = state.due - self.calendar.first_day
        # Anki's import moves day numbers to its own calendar, except for a suspended card that is being learnt.
        if not state.streak and (state.suspended or state.due <= self.today):
            queue = anki.LEARNING
            due = min(self.calendar.start(state.due) + 3600, 2**31 - 1)
        factor = 0 if kind == anki.LEARNING and state.ease == FIRST_EASE else min(10 * state.ease, 65_535)
        return kind, anki.SUSPENDED if state.suspended else queue, due, state.interval, factor

    def finish(self, note_types: dict[int, dict[str, Any]]) -> None:
        settings = {"schedVer": 2, "sched2021": True, "rollover": self.workspace.config.day_starts_at}
        settings |= {"creationOffset": -self.east // 60, "nextPos": self.last_position + 1}
        decks = {deck["id"]: deck for deck in self.decks.values()}
        documents = map(json.dumps, (settings, note_types, decks, {1: DEFAULT_OPTIONS}, {}))
        created = self.calendar.start(self.calendar.first_day)
        self.insert("col", 1, created, 1000 * self.now, 1000 * self.now, 11, 0, 0, 0, *documents)
        for index in ("cards_nid", "revlog_cid"):  # an import uses no other
            self.db.execute("CREATE INDEX ix_{0}_{1} ON {0} ({1})".format(*index.split("_")))
        self.db.commit()
