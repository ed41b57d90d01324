"""Exporting an .apkg, with schedules and the review log."""

import json
import sqlite3
import zipfile
from contextlib import closing
from hashlib import sha1
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import localtime

from statlearn.course.cards import TermNote, card_ids
from statlearn.course.model import Basic, Cloze
from statlearn.exchange.anki import history as anki
from statlearn.exchange.anki.note_types import DEFAULT_OPTIONS, TABLES, TYPE_IDS, deck_entry, note_types
from statlearn.exchange.anki.package import MEMBERS, Calendar
from statlearn.exchange.from_html import plain_text
from statlearn.exchange.identity import guid_of, ordinal
from statlearn.exchange.incoming import Origin, TextNote, anki_tags, fingerprint, last_seen
from statlearn.exchange.outgoing import outgoing
from statlearn.exchange.report import Report
from statlearn.exchange.to_html import to_html
from statlearn.study import events as log
from statlearn.study.events import Event
from statlearn.study.learner import Learner
from statlearn.study.sm2 import FIRST_EASE
from statlearn.study.state import CardState, card_state
from statlearn.study.texts.first_format import FROM_ANKI

# Anki's days count from the collection's creation. This far back, few due days are negative.
AGE_IN_DAYS = 3650


def export_package(learner: Learner, path: Path, decks: list[str] | None, report: Report) -> None:
    with TemporaryDirectory(prefix="statlearn-") as scratch:
        file = Path(scratch) / "collection"
        with closing(sqlite3.connect(file)) as db:
            writer = _Writer(learner, db, report)
            for deck, note in outgoing(learner, decks, report):
                writer.add_note(deck, note)
            writer.finish()
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
            package.write(file, MEMBERS[1])
            package.writestr("media", "{}")


class _Writer:
    def __init__(self, learner: Learner, db: sqlite3.Connection, report: Report) -> None:
        self.learner, self.db, self.report = learner, db, report
        self.now, self.today = int(learner.store.clock()) - 1, learner.store.today
        self.east = localtime(self.now).tm_gmtoff
        self.calendar = Calendar(self.today - AGE_IN_DAYS, self.east - 3600 * learner.config.day_starts_at)
        self.seen = last_seen(learner.store, FROM_ANKI)
        self.ids = count(1000 * self.now - 3 * learner.store.value("SELECT count(*) FROM cards"))
        self.positions = count(1)
        self.decks = {"default": deck_entry(1, "Default")}
        self.guids: set[str] = set()
        for table, columns in TABLES.items():
            key = "" if table == "graves" else "id INTEGER PRIMARY KEY, "
            db.execute(f"CREATE TABLE {table} ({key}{', '.join(f'[{name}] NOT NULL' for name in columns.split())})")

    def insert(self, table: str, *values: object) -> bool:
        query = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(values))})"
        return self.db.execute(query, values).rowcount > 0

    def add_note(self, deck: str, note: TextNote | TermNote) -> None:
        front, back = to_html(note.front, isinstance(note, Cloze)), to_html(note.back)
        scope, item = self.learner.store.key(deck, card_ids(note)[0])
        key = scope, item.partition("#")[0]
        if (guid := guid_of(*key)) in self.guids:  # the card was copied into a second deck
            guid = f"{guid} {deck}"
        self.guids.add(guid)
        # A note that has not been edited here keeps its time, so that Anki keeps its own richer copy.
        _seq, origin = self.seen.get(key, (0, Origin()))
        edited = origin.edited if origin.edited and origin.seen == fingerprint(note) else self.now
        note_id, text, position = next(self.ids), plain_text(front), next(self.positions)
        checksum = int(sha1(text.encode(), usedforsecurity=False).hexdigest()[:8], 16)
        kind, tags = TYPE_IDS.get(type(note), TYPE_IDS[Basic]), f" {' '.join(anki_tags(note))} "
        self.insert("notes", note_id, guid, kind, edited, -1, tags, f"{front}\x1f{back}", text, checksum, 0, "")
        for card in card_ids(note):
            events, card_id = self.learner.store.events(deck, card), next(self.ids)
            state = card_state(events)
            reviewed = [event.time // 1000 for event in events if event.mode in (log.REVIEW, log.REPEAT)]
            data = json.dumps({"lrt": max(reviewed)} if reviewed and state.due else {})  # its last review's time
            changed = events[-1].seq // 1000 if events else 0
            self.insert(
                "cards", card_id, note_id, self.deck_id(deck), ordinal(card), changed, -1,
                *self.scheduling(state, position), state.reviews, state.lapses, 1, 0, 0, 0, data,
            )  # fmt: skip
            self.add_log(card_id, events)

    def deck_id(self, deck: str) -> int:
        title = "statlearn::" * self.learner.sources[deck].built_in + self.learner.titles[deck]
        if title.casefold() not in self.decks:
            self.decks[title.casefold()] = deck_entry(next(self.ids), title)
        return int(self.decks[title.casefold()]["id"])

    def scheduling(self, state: CardState, position: int) -> tuple[int, int, int, int, int]:
        """Anki's type, queue, due, ivl and factor."""
        if state.due is None:
            return anki.NEW, anki.SUSPENDED if state.suspended else anki.NEW, position, 0, 0
        kind = anki.GRADUATED if state.streak else anki.RELEARNING if state.interval else anki.LEARNING
        queue, due = anki.GRADUATED if state.streak else anki.DAY_LEARNING, state.due - self.calendar.first_day
        # Anki's import moves day numbers to its own calendar, except for a suspended card that is being learnt.
        if not state.streak and (state.suspended or state.due <= self.today):
            queue, due = anki.LEARNING, min(self.calendar.start(state.due) + 3600, 2**31 - 1)
        factor = 0 if kind == anki.LEARNING and state.ease == FIRST_EASE else min(10 * state.ease, 65_535)
        return kind, anki.SUSPENDED if state.suspended else queue, due, state.interval, factor

    def add_log(self, card_id: int, events: list[Event]) -> None:
        interval, graduated = 0, False  # for Anki's statistics, a card is being learnt on its first day
        for event in events:
            if event.kind == log.RESET:
                row, interval, graduated = (0, 0, interval, 0, 0, anki.LOG_MANUAL), 0, False
            elif event.kind != log.GRADE:
                interval = event.interval or interval
                graduated = graduated or bool(event.streak)
                continue
            elif event.mode == log.PRACTICE:
                row = (event.grade or 1, interval, interval, 0, 0, anki.LOG_FILTERED)
            else:
                first = event.mode == log.REVIEW
                graduated = graduated or (first and interval > 0)
                kind = anki.LOG_LEARNING if not graduated else anki.LOG_REVIEW if first else anki.LOG_RELEARNING
                row = (event.grade or 1, event.interval or 0, interval, 10 * (event.ease or FIRST_EASE), 0, kind)
                interval = event.interval or 0
            self.report.reviews += event.kind == log.GRADE
            time = event.time
            while not self.insert("revlog", time, card_id, -1, *row):
                time += 1

    def finish(self) -> None:
        settings = {"schedVer": 2, "sched2021": True, "rollover": self.learner.config.day_starts_at}
        settings |= {"creationOffset": -self.east // 60, "nextPos": next(self.positions)}
        decks = {deck["id"]: deck for deck in self.decks.values()}
        documents = map(json.dumps, (settings, note_types(), decks, {1: DEFAULT_OPTIONS}, {}))
        created = self.calendar.start(self.calendar.first_day)
        self.insert("col", 1, created, 1000 * self.now, 1000 * self.now, 11, 0, 0, 0, *documents)
        for index in ("notes_usn", "cards_usn", "revlog_usn", "cards_nid", "revlog_cid", "notes_csum"):
            self.db.execute("CREATE INDEX ix_{0}_{1} ON {0} ({1})".format(*index.split("_")))
        self.db.commit()
