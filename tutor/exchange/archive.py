"""The .jsonl archive: the event log and the history of the learner's files, written out or merged in."""

import codecs
from collections.abc import Iterator
from itertools import chain, groupby
from typing import IO

import msgspec

from ..course.naming import is_own_path
from ..errors import UserError
from ..i18n import N_, _
from ..scheduling.events import Event
from ..store.editing.change import Change
from ..store.log import BATCH, Key, key_of
from ..store.queries.exchange import event_count, paths_ever, piece_paths
from ..store.texts.collisions import adopt_stray_events, unite_twins
from ..store.texts.first_format import File, Imported, file_revisions, import_revisions
from ..store.texts.result import ChangeResult
from ..store.texts.revisions import Revision, deck_of
from ..store.texts.shelf import Shelf, check_intact
from ..store.workspace import Workspace
from .archive_format import (
    VERSION,
    AnyLine,
    End,
    EventLine,
    FirstFile,
    FirstImports,
    RevisionLine,
    Start,
    decode_line,
    encode_line,
)
from .incoming import NOTE_TYPES, decode_origin
from .report import Report, tracked

MAX_LINE = 500_000_000
UNFINISHED = N_("Decks that do not parse, and go as they were when they last did: {count} ({places}).")
BAD_NAME = N_("Files left out because their names would not work on every system: {count} ({places}). Rename them.")


def write_archive(workspace: Workspace, target: IO[bytes], decks: list[str] | None, report: Report) -> None:
    store = workspace.store
    shelf = Shelf(store)
    chosen = set(decks or [])
    lines = 0
    target.write(encode_line(Start(VERSION)) + b"\n")
    with store.reading():  # so that no change is half seen
        paths = piece_paths(store)
        portable = set(filter(is_own_path, paths_ever(store)))
        for path in shelf.paths():
            if path not in portable:
                report.remark(BAD_NAME, path)
            else:
                report.added += decks is None or deck_of(path) in chosen
        unfinished = {piece.key: piece.path for piece in shelf.unfinished_edits()}
        for path in unfinished.values():
            report.remark(UNFINISHED, path)
        note_types: set[str] = set()  # Anki's, which belong to no deck
        for revision in shelf.all_revisions():
            if revision.scope == NOTE_TYPES or revision[:2] in unfinished:
                continue
            path = paths.get(revision[:2], revision.path)
            if path in portable and (decks is None or deck_of(path) in chosen):
                if revision.path not in portable:  # the file has had a better name since
                    revision = revision._replace(path=path)
                check_intact(revision.text)
                target.write(encode_line(RevisionLine.of(revision)) + b"\n")
                lines += 1
                if revision.source and (original := decode_origin(revision.origin).original):
                    note_types.add(original.note_type)
        for name in sorted(note_types):
            for revision in shelf.revisions((NOTE_TYPES, name)):
                target.write(encode_line(RevisionLine.of(revision)) + b"\n")
                lines += 1

        def is_chosen(event: Event) -> bool:
            path = paths.get((event.scope, event.item.partition("#")[0]))
            return (deck_of(path) if path else event.scope) in chosen

        for event in tracked(store.all_events(), event_count(store), _("Writing the log")):
            if decks is None or is_chosen(event):
                target.write(encode_line(EventLine.of(event)) + b"\n")
                report.reviews += 1
    target.write(encode_line(End(lines + report.reviews)) + b"\n")


def merge_archive(workspace: Workspace, source: IO[bytes], name: str) -> ChangeResult:
    """`source` is read twice: once to check all of it, and once to merge its log."""
    change = Change(workspace, "sync", name)
    total = 0
    revisions: list[Revision] = []
    theirs: set[Key] = set()
    for line in _checked_lines(source, name):
        total += 1
        if not isinstance(line, EventLine):
            revisions += _revisions(line)
        if len(revisions) >= BATCH or isinstance(line, End):
            change.revisions += change.shelf.unknown(revisions)
            theirs.update(revision[:2] for revision in revisions)
            revisions.clear()
    source.seek(0)
    lines = tracked(map(decode_line, (text for _number, text in _lines(source))), total, _("Merging the log"))
    events = (line.event() for line in lines if isinstance(line, EventLine))
    first = _first_new(workspace, events)
    if first is None and not change.revisions:
        return ChangeResult()
    workspace.store.back_up("import")
    with change.committing(merging=True) as batch:
        unite_twins(batch, theirs)
        added = workspace.store.merge(chain([first] if first else [], events))
        adopt_stray_events(batch)
    change.outcome.events = added
    workspace.store.changed = False  # the backup above, with the archive, holds it all
    return change.outcome


def _revisions(line: AnyLine) -> list[Revision]:
    if isinstance(line, RevisionLine):
        return [line.revision()]
    if isinstance(line, FirstFile):
        return list(file_revisions(line.path, File(line.versions, line.replaced)))
    if isinstance(line, FirstImports):
        return list(import_revisions(Imported(line.notes)))
    return []


def _first_new(workspace: Workspace, events: Iterator[Event]) -> Event | None:
    """Take events up to the first that the log lacks. An archive with nothing new needs no backup."""
    for key, run in groupby(events, key_of):
        known = workspace.store.event_ids(key)
        for event in run:
            if event.id not in known:
                return event
    return None


def _lines(source: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    for number, text in enumerate(iter(lambda: source.readline(MAX_LINE), b""), 1):
        if not (text := text.removeprefix(codecs.BOM_UTF8)).isspace():
            yield number, text


def _checked_lines(source: IO[bytes], name: str) -> Iterator[AnyLine]:
    line: AnyLine | None = None
    for count, (number, text) in enumerate(_lines(source)):
        try:
            ended = isinstance(line, End)
            line = decode_line(text)
            if ended or isinstance(line, Start) != (count == 0):
                raise ValueError(_("this line is out of place"))
            if isinstance(line, End) and line.lines != count - 1:
                raise ValueError(_("lines have been lost or added"))
            line.check()
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            message = _("{path}: line {line}: {reason}. Nothing was imported. Export the archive again.")
            if count == 0:
                message = _("{path} is not a statlearn archive in UTF-8. Make one with: statlearn export FILE.jsonl")
            raise UserError(message.format(path=name, line=number, reason=str(error)[:200])) from None
        if isinstance(line, Start) and line.version > VERSION:
            raise UserError(_("{path} was written by a newer statlearn. Upgrade this one.").format(path=name))
        yield line
    if not isinstance(line, End):
        raise UserError(_("{path} is cut short, so nothing was imported. Export or copy it again.").format(path=name))
