"""Putting incoming notes into decks: which deck, and whether the text here should change."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec
import tomli_w
from msgspec.structs import replace

from statlearn.course.cards import AnyNote, TermNote, card_ids, decode_note
from statlearn.course.editing import checked_name, with_notes
from statlearn.course.model import Basic, Cloze, Reversed, Typed
from statlearn.errors import UserError
from statlearn.exchange.archive_format import Imported
from statlearn.exchange.commit import IMPORTED, Changes, read_record
from statlearn.exchange.from_html import PLACEHOLDER, from_html
from statlearn.exchange.identity import ANKI, digest, home_of, id_from_guid, stem_for, valid_id
from statlearn.exchange.report import Report
from statlearn.exchange.to_html import to_html
from statlearn.i18n import N_, _, language
from statlearn.study.events import Event
from statlearn.study.learner import Learner

TextNote = Basic | Reversed | Cloze | Typed
MAX_TEXT = 500_000_000
IMAGES = N_("Images not carried, each shown as a placeholder: {count}.")
SOUNDS = N_("Sounds not carried, each shown as a placeholder: {count}.")
STAYED = N_("Notes that the file has in another deck, left where they are with their history: {count}.")
KEPT = N_("Notes whose text here is newer than the file's, and was kept: {count}.")
REPEATED = N_("Notes left out because their id is used earlier in the file: {count} ({places}).")


class Incoming(NamedTuple):
    note: TextNote
    title: str  # of its deck
    guid: str = ""
    deck: str = ""  # its deck's name, if the file is one of ours
    edited: int = 0  # in seconds, if the file says
    our_type: bool = False  # it has one of the Anki note types that we export
    kind_known: bool = True


def fingerprint(note: AnyNote) -> str:
    return digest(type(note).__name__, note.front, note.back, *note.tags)


class Placer:
    def __init__(self, learner: Learner, report: Report, deck: str | None) -> None:
        self.learner, self.report = learner, report
        self.record = read_record(learner.folder / IMPORTED, Imported)
        own = [name for name, sources in learner.sources.items() if not sources.built_in]
        self._names = {learner.titles[name].casefold(): name for name in own} | {name.casefold(): name for name in own}
        self._titles = dict(learner.titles)
        self._taken = {name.casefold() for name in learner.sources}
        self._changed: dict[str, list[TextNote]] = {}
        self._size = 0
        self.former_cards: dict[tuple[str, str], list[str]] = {}  # of the notes whose kind has changed
        self._placed: set[tuple[str, str]] = set()
        rows = learner.store.db.execute("SELECT id, deck FROM notes WHERE id GLOB ? ORDER BY deck DESC", (ANKI + "*",))
        self._homes: dict[str, str] = dict(rows)
        self._chosen = None if deck is None else self._chosen_deck(deck)

    def place(self, incoming: Incoming) -> tuple[str, str] | None:
        """The deck and id that the note has here; None if it is left out."""
        deck, note_id = self._address(incoming)
        if (deck, note_id) in self._placed:
            self.report.remark(REPEATED, note_id)
            return None
        self._placed.add((deck, note_id))
        self._size += len(incoming.note.front) + len(incoming.note.back)
        if self._size > MAX_TEXT:  # templates can make far more text than a package holds
            message = _("The cards hold over {size} MB of text, so nothing was imported. Import fewer decks at once.")
            raise UserError(message.format(size=MAX_TEXT // 10**6))
        note, old = replace(incoming.note, id=note_id), self._existing(deck, note_id)
        for kind, _name in PLACEHOLDER.findall(f"{note.front}\n{note.back}"):
            self.report.remark(IMAGES if kind == "image" else SOUNDS)
        if isinstance(old, Reversed | Typed) and not incoming.kind_known:
            note = replace(old, front=note.front, back=note.back, tags=note.tags)
        known = self.record.notes.setdefault(deck, {})
        edited, seen = known.get(note_id, (0, ""))
        echo = incoming.our_type and (incoming.edited == edited or incoming.edited in self.record.exports)
        stale = seen == fingerprint(note) or 0 < incoming.edited < edited or echo
        if not stale or old is None:
            known[note_id] = max(edited, incoming.edited), fingerprint(note)
        cards = len(card_ids(note))
        if old is None:
            self.report.added += cards
        elif not isinstance(old, TextNote) or _same(old, note, incoming.our_type):
            self.report.unchanged += cards
            return deck, note_id
        elif stale:
            self.report.unchanged += cards
            self.report.remark(KEPT)
            return deck, note_id
        else:
            gained = len(set(card_ids(note)) - set(card_ids(old)))
            self.report.added += gained
            self.report.updated += cards - gained
            note.step = old.step
            if type(note) is not type(old):
                self.former_cards[deck, note_id] = card_ids(old)
            if isinstance(note, Typed) and isinstance(old, Typed) and note.back == old.back:
                note.accept = (old.accept if incoming.guid else note.accept) or old.accept
        self._changed.setdefault(deck, []).append(note)
        return deck, note_id

    def note_in(self, title: str, note_id: str) -> AnyNote | None:
        """The note that a row for the deck `title` would update."""
        return self._existing(self._chosen or self._names.get(title.casefold(), ""), note_id)

    def is_reversed(self, guid: str) -> bool:
        ids = id_from_guid(guid), id_from_guid(guid, 0)
        home = next(((self._homes[each], each) for each in ids if each in self._homes), home_of(guid))
        return home is not None and isinstance(self._existing(*home), Reversed)

    def has(self, guid: str, template: int | None = None) -> bool:
        return id_from_guid(guid, template) in self._homes

    def commit(self, events: Iterator[Event]) -> bool:
        changes = Changes(self.learner)
        while self._changed:
            deck, notes = self._changed.popitem()
            sources = self.learner.sources.get(deck)
            own = [file for file in sources.decks if file.is_relative_to(self.learner.folder)] if sources else []
            path = f"cards/{own[-1].name}" if own else f"cards/{deck}.toml"
            text, title = changes.read(path), self._titles[deck]
            edited = with_notes(text or "", notes, self.learner.folder / path)
            heading = tomli_w.dumps({"title": title}) + "\n" if not sources and title != deck else ""
            changes.write(path, heading + edited if text is None else edited)
        records = {IMPORTED: msgspec.json.encode(self.record).decode()} if changes.files else {}
        # The notes take as much memory again when they are indexed.
        self.record, self._placed, self._homes = Imported(), set(), {}
        return changes.commit(events, records)

    def _address(self, incoming: Incoming) -> tuple[str, str]:
        note_id = incoming.note.id
        home = (incoming.deck, note_id) if incoming.deck else None
        if incoming.guid and note_id == id_from_guid(incoming.guid):
            home = home_of(incoming.guid)
        if home and self._existing(*home) and not (self._chosen and incoming.deck):
            return home
        if home and home[1] in self._homes:
            return self._homes[home[1]], home[1]
        if note_id in self._homes:
            deck = self._homes[note_id]
            if deck != (self._chosen or self._names.get(incoming.title.casefold())):
                self.report.remark(STAYED)
            return deck, note_id
        if self._chosen:
            clash = home and (self._chosen, valid_id(note_id)) in self._placed  # decks may share an id
            return self._chosen, valid_id(f"{incoming.deck}/{note_id}" if clash else note_id)
        if home and (home[0] in self._titles or home[0].casefold() not in self._taken):
            return self._add_deck(home[0], incoming.title), valid_id(home[1])
        deck = self._names.get(incoming.title.casefold()) or stem_for(incoming.title, self._taken)
        return self._add_deck(deck, incoming.title), valid_id(note_id)

    def _chosen_deck(self, wanted: str) -> str:
        if wanted in self._titles:
            return wanted
        checked_name(wanted.replace("::", "."))
        return self._names.get(wanted.casefold()) or self._add_deck(stem_for(wanted, self._taken), wanted)

    def _add_deck(self, name: str, title: str) -> str:
        if name not in self._titles:
            self._titles[name] = title
            self._names.setdefault(title.casefold(), name)
            self._taken.add(name.casefold())
        return name

    def _existing(self, deck: str, note_id: str) -> AnyNote | None:
        if deck not in self.learner.titles:
            return None
        query = "SELECT body FROM notes WHERE deck = ? AND id = ? AND language IN ('', ?)"
        body = self.learner.store.value(query, deck, note_id, language())
        return decode_note(body) if body else None


def anki_tags(note: TextNote | TermNote) -> list[str]:
    return ["_".join(tag.split()) for tag in note.tags if tag.strip()]


def _same(old: TextNote, new: TextNote, through_anki: bool) -> bool:
    """Text that went to Anki and back is the same if only that trip has changed it."""
    if type(old) is not type(new):
        return False
    if not through_anki:
        same_answers = not isinstance(new, Typed) or not new.accept or new.accept == getattr(old, "accept", [])
        return (old.front, old.back, old.tags) == (new.front, new.back, new.tags) and same_answers
    cloze = isinstance(old, Cloze)
    sides = from_html(to_html(old.front, cloze), cloze), from_html(to_html(old.back), cloze)
    return sides == (new.front, new.back) and {*map(str.lower, anki_tags(old))} == {*map(str.lower, new.tags)}
