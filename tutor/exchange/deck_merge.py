"""Putting incoming notes into decks, and committing an import."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from ..course.cards import AnyNote, card_ids
from ..course.editing import note_toml
from ..course.fields import changed_fields, ended_like, evened, with_fields
from ..course.naming import numbered_id
from ..errors import UserError
from ..i18n import N_, _
from ..render.prose import has_raw_maths
from ..scheduling.events import Event
from ..store.aliases import Aliases
from ..store.editing.change import Change
from ..store.editing.deck_names import Decks
from ..store.log import Key
from ..store.queries.exchange import decks_with_keys, indexed_note, paths_ever
from ..store.texts.first_format import FROM_ANKI
from ..store.texts.result import ChangeResult
from ..store.texts.revisions import Piece
from ..store.texts.shelf import marked_key
from ..store.workspace import Workspace
from ..terminal import tell
from .from_html import PLACEHOLDER
from .identity import ANKI, home_of, id_from_guid, valid_id
from .incoming import Incoming, Origin, TextNote, encode_origin, fingerprint, last_seen
from .report import Report
from .updating import as_offered, updated

MAX_TEXT = 500_000_000
MANY_NOTES = 20_000
IMAGES = N_("Images not carried, each shown as a placeholder: {count}.")
SOUNDS = N_("Sounds not carried, each shown as a placeholder: {count}.")
RAW_MATHS = N_("Cards with a formula that cannot be laid out, and shows as typed: {count} (in {places}).")
STAYED = N_("Notes that the file has in another deck, left where they are with their history: {count}.")
KEPT = N_("Notes whose text here is newer than the file's, and was kept: {count}. --overwrite takes the file's.")
DELETED = N_("Notes left out because you deleted them: {count}. --overwrite brings them back.")
REPEATED = N_("Notes left out because their id is used earlier in the file: {count} ({places}).")


class Options(NamedTuple):
    deck: str | None = None  # where new cards go
    overwrite: bool = False  # the file wins over edits and deletions made here


class Placed(NamedTuple):
    key: Key
    note: AnyNote | None  # as it will be


class Placer:
    """`source` is the name of the file. A note of the course has no piece, so one with no path stands for it."""

    def __init__(self, workspace: Workspace, report: Report, options: Options, source: str) -> None:
        self.workspace = workspace
        self.report = report
        self.overwrite = options.overwrite
        self.change = Change(workspace, "import", source)
        self.decks = Decks(workspace)
        self.chosen = None if options.deck is None else self.decks.chosen(options.deck)
        self.source = self.change.source.casefold()
        self.seen = cache(partial(last_seen, workspace.store))
        self._known_paths = paths_ever(workspace.store)
        self._known_decks = decks_with_keys(workspace.store)
        self._aliases = Aliases(workspace.store.db)
        self._placed: set[Key] = set()
        self._added: set[tuple[str, str]] = set()  # decks and ids
        self._numbers: dict[tuple[str, str], int] = defaultdict(int)
        self._size = 0

    @cached_property
    def from_anki(self) -> dict[str, list[Piece]]:
        """The notes made from each of Anki's, by the id of its guid. A live one comes before its deleted twin."""
        found = defaultdict(list)
        for piece in self.change.shelf.born_as(ANKI):
            found[piece.item.partition("/")[0]].append(piece)
        return found

    def by_guid(self, guid: str) -> list[Piece]:
        home = home_of(guid)
        ours = home and (self.change.shelf.piece(self._aliases.standing(home)) or self.at(*home))
        if ours and ours.gone:
            ours = self.at(*home) or ours  # type: ignore[misc]
        return [*([ours] if ours else []), *self.from_anki.get(id_from_guid(guid), [])]

    def has_had_cards(self, deck: str) -> bool:
        return self.decks.path(deck) in self._known_paths

    def at(self, deck: str, note_id: str) -> Piece | None:
        """The note that is there, or else the last that was deleted from there."""
        path = self.decks.path(deck)
        piece = self.change.shelf.at(path, note_id) if self.has_had_cards(deck) else None
        if (piece is None or piece.gone) and self._course_note(deck, note_id):
            return Piece(deck, note_id, "", note_id, 0, "")
        return piece

    def note_of(self, piece: Piece) -> AnyNote | None:
        """None if it has a fault."""
        return self.change.parsed.note(piece.text) if piece.path else self._course_note(*piece.key)

    def history(self, piece: Piece) -> list[TextNote]:
        """Every text that the note has had."""
        texts = {revision.text for revision in self.change.shelf.revisions(piece.key) if revision.text}
        notes = [self.note_of(piece), *map(self.change.parsed.note, texts)]
        return [note for note in notes if isinstance(note, TextNote)]

    def deck_for(self, incoming: Incoming) -> str:
        """Where it would go as a new note. A deck that we exported gets its name back, if that is free."""
        if self.chosen:
            return self.chosen
        home = home_of(incoming.guid)
        name = incoming.deck or (home[0].partition(":")[0] if home else "")
        if name in self.decks.titles and (incoming.deck or not self.decks.own(incoming.title)):
            return name
        if name and name.casefold() not in self.decks.taken and not self.decks.own(incoming.title):
            return self.decks.start(name, incoming.title)
        return self.decks.titled(incoming.title)

    def place(self, incoming: Incoming, here: Piece | None, origin: Origin) -> Placed | None:
        """Update the note `here`, or add one. None if it is left out."""
        self._take_stock(incoming)
        origin.seen = fingerprint(incoming.note)
        origin.edited = incoming.edited
        if here is None:
            return self._add(incoming, origin)
        if here.key in self._placed:
            self.report.remark(REPEATED, here.name)
            return None
        self._placed.add(here.key)
        if here.gone and not self.overwrite:
            self.report.remark(DELETED)
            return None
        if incoming.guid and here.path and here.deck != (self.chosen or self.decks.own(incoming.title)):
            self.report.remark(STAYED, count=not self.workspace.has_lesson(here.deck))
        return self._update(incoming, here, origin)

    def commit(self, events: Iterable[Event] = (), load_more: Callable[[], int] | None = None) -> ChangeResult:
        """After a backup. `events` are new to the log; `load_more` adds others inside the commit, and counts them."""
        waiting = iter(events)
        first = next(waiting, None)
        change = self.change
        if first or any(revision.text for revision in change.revisions):
            change.store.back_up("import")
        elif not change.revisions:
            return ChangeResult()
        many = len(self._placed) > MANY_NOTES
        self._placed.clear()  # indexing needs the memory
        self._added.clear()

        def finish() -> None:
            change.outcome.events = added + (load_more() if load_more else 0)

        with change.committing(last=finish):
            added = change.store.merge(chain([first] if first else [], waiting))
            if many:
                tell(_("Saving and indexing…"))
        change.store.changed = False  # the backup above, with the file, holds it all
        return change.outcome

    def _take_stock(self, incoming: Incoming) -> None:
        note = incoming.note
        self._size += len(note.front) + len(note.back)
        if self._size > MAX_TEXT:  # templates can make far more text than a package holds
            message = _("The cards hold over {size} MB of text, so nothing was imported. Import fewer decks at once.")
            raise UserError(message.format(size=MAX_TEXT // 10**6))
        for kind, _name in PLACEHOLDER.findall(note.front) + PLACEHOLDER.findall(note.back):
            self.report.remark(IMAGES if kind == "image" else SOUNDS)
        if has_raw_maths(note.front, note.back):
            self.report.remark(RAW_MATHS, incoming.title, len(card_ids(note)))

    def _add(self, incoming: Incoming, origin: Origin) -> Placed:
        deck = self.deck_for(incoming)
        home = home_of(incoming.guid) if incoming.note.id == id_from_guid(incoming.guid) else None
        note = replace(incoming.note, id=self._free_id(deck, valid_id(home[1] if home else incoming.note.id)))
        path = self.decks.path(deck)
        text = note_toml(note)
        key = home or self._fresh_key(deck, note.id, "" if incoming.guid else evened(text))
        if key in self._placed:
            key = path, note.id
        self._placed.add(key)
        piece = self.change.at_end(key, path, note.id, text, self.decks.heading(deck))
        self._set(None, piece, note, incoming, origin)
        self.report.added += len(card_ids(note))
        return Placed(key, note)

    def _fresh_key(self, deck: str, note_id: str, mark: str) -> Key:
        if deck in self._known_decks:
            return self.change.shelf.fresh_key(self.decks.path(deck), note_id, mark)
        return marked_key(deck, note_id, mark) if mark else (deck, note_id)

    def _free_id(self, deck: str, wanted: str) -> str:
        """A deleted card keeps its id, so that no other inherits its history."""
        note_id = wanted
        while (deck, note_id) in self._added or self.at(deck, note_id):
            self._numbers[deck, wanted] += 1
            note_id = numbered_id(wanted, self._numbers[deck, wanted] + 1)
        self._added.add((deck, note_id))
        return note_id

    def _update(self, incoming: Incoming, here: Piece, origin: Origin) -> Placed:
        old = self.note_of(here)
        cards = card_ids(replace(incoming.note, id=here.name))
        if not isinstance(old, TextNote):
            self.report.unchanged += len(cards)
            return Placed(here.key, old)
        _seq, earlier = self.seen(self._source_of(incoming)).get(here.key, (0, Origin()))
        note = offered = as_offered(old, incoming)
        if offered != old and not self.overwrite:
            note = updated(old, offered, incoming, earlier, origin.state, partial(self.history, here))
            self.report.remark(KEPT, count=note != offered)
        if note == old and not here.gone:
            self.report.unchanged += len(cards)
            renumbered = earlier.row not in ("", origin.row)
            if here.path and (renumbered or (origin.state and origin != earlier and incoming.edited >= earlier.edited)):
                self._set(here, here, note, incoming, origin)
            return Placed(here.key, old)
        gained = len(set(card_ids(note)) - set([] if here.gone else card_ids(old)))
        self.report.added += gained
        self.report.updated += len(card_ids(note)) - gained
        self._rewrite(here, old, note, incoming, origin)
        return Placed(here.key, note)

    def _rewrite(self, here: Piece, old: TextNote, note: TextNote, incoming: Incoming, origin: Origin) -> None:
        """Its comments, and the fields that have not changed, stay as they were written."""
        text = note_toml(note)
        if here.path and not here.gone:
            text = with_fields(here.text, ended_like(text, here.text), changed_fields(note_toml(old), text))
            self._set(here, here._replace(text=text), note, incoming, origin)
            return
        deck = self.deck_for(incoming) if here.path else here.scope
        piece = self.change.at_end(here.key, self.decks.path(deck), here.name, text, self.decks.heading(deck))
        self._set(self.change.shelf.piece(here.key), piece, note, incoming, origin)

    def _set(self, old: Piece | None, new: Piece, note: TextNote, incoming: Incoming, origin: Origin) -> None:
        self.change.parsed.notes[new.text] = note
        self.change.set(old, new, encode_origin(origin).decode(), self._source_of(incoming))

    def _source_of(self, incoming: Incoming) -> str:
        return FROM_ANKI if incoming.guid else self.source

    def _course_note(self, deck: str, note_id: str) -> AnyNote | None:
        sources = self.workspace.sources.get(deck)
        if not sources or not (sources.built_in or sources.lessons):
            return None
        return indexed_note(self.workspace.store, deck, note_id)
