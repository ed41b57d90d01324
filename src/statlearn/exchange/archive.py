"""The .jsonl archive: the event log and the learner's own files, written out or merged in."""

import codecs
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import IO

import msgspec

from statlearn.errors import UserError
from statlearn.exchange import versions
from statlearn.exchange.archive_format import (
    VERSION,
    AnyLine,
    End,
    Entry,
    File,
    Imported,
    Start,
    decode_line,
    encode_line,
)
from statlearn.exchange.commit import IMPORTED, Changes, read_record
from statlearn.exchange.report import Report, tracked
from statlearn.i18n import N_, _
from statlearn.paths import write_whole
from statlearn.study.events import Event
from statlearn.study.learner import Learner
from statlearn.study.store import FILE_NAME

MAX_LINE = 500_000_000
CONFLICT = N_("Files edited on both machines: {count} ({places}). Each version is kept in the conflicts folder there.")
BAD_NAME = N_("Files left out because their names would not work on every system: {count} ({places}). Rename them.")


def write_archive(learner: Learner, target: IO[bytes], decks: list[str] | None, report: Report) -> None:
    store, chosen = learner.store, set(decks or [])
    with store.transaction():  # so that no import is half seen
        files = versions.current_files(Changes(learner))
        write_whole(learner.folder / versions.RECORD, versions.record_text(files))
        imported = read_record(learner.folder / IMPORTED, Imported)
    imported.notes = {deck: notes for deck, notes in imported.notes.items() if decks is None or deck in chosen}
    for path in versions.own_paths(learner.folder):
        if path not in files:
            report.remark(BAD_NAME, path)
    target.write(encode_line(Start(VERSION)) + b"\n")
    for path, file in files.items():
        if decks is None or PurePosixPath(path).stem in chosen:
            target.write(encode_line(file) + b"\n")
            report.added += 1
    if has_imports := imported != Imported():
        target.write(encode_line(imported) + b"\n")
    for event in tracked(store.all_events(), store.value("SELECT count(*) FROM events"), _("Writing the log")):
        if decks is None or event.scope in chosen:
            target.write(encode_line(Entry.of(event)) + b"\n")
            report.reviews += 1
    target.write(encode_line(End(report.added + has_imports + report.reviews)) + b"\n")


def merge_archive(learner: Learner, source: IO[bytes], name: str, report: Report) -> bool:
    """`source` is read twice: once to check all of it, and once to merge it."""
    changes = Changes(learner)
    ours = versions.current_files(changes)
    files, total = dict(ours), 0
    imported = read_record(learner.folder / IMPORTED, Imported)
    for line in _checked_lines(source, name):
        total += 1
        if isinstance(line, File):
            files[line.path] = versions.merged(files.get(line.path, line), line)
        elif isinstance(line, Imported):
            imported.absorb(line)
    for path, file in list(files.items()):
        if file != ours.get(path) and (copies := list(versions.conflict_copies(file))):
            if path not in ours or {each.id for each in file.versions} != {each.id for each in ours[path].versions}:
                report.remark(CONFLICT, path)
            files = {copy.path: copy for copy in copies} | files
    _check_letter_case(learner, list(files))
    for path, file in files.items():
        if file != ours.get(path) and (text := versions.text_of(file)) != changes.read(path):
            changes.write(path, text)
            report.added += path not in ours
            report.updated += path in ours

    def new_events() -> Iterator[Event]:
        source.seek(0)
        lines = map(decode_line, (text for _number, text in _lines(source)))
        for line in tracked(lines, total, _("Merging the log")):
            if isinstance(line, Entry) and not learner.store.value("SELECT 1 FROM events WHERE id = ?", line.id):
                report.reviews += 1
                yield line.event()

    records = {versions.RECORD: versions.record_text(files), IMPORTED: encode_line(imported).decode()}
    return changes.commit(new_events(), records)


def _lines(source: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    for number, text in enumerate(iter(lambda: source.readline(MAX_LINE), b""), 1):
        if not (text := text.removeprefix(codecs.BOM_UTF8)).isspace():
            yield number, text


def _checked_lines(source: IO[bytes], name: str) -> Iterator[AnyLine]:
    line: AnyLine | None = None
    for count, (number, text) in enumerate(_lines(source)):
        try:
            ended, line = isinstance(line, End), decode_line(text)
            if ended or isinstance(line, Start) != (count == 0):
                raise ValueError(_("this line is out of place"))
            if isinstance(line, Entry):
                line.check()
            elif isinstance(line, File) and not versions.is_own_path(line.path):
                raise ValueError(_("a file must be a .toml file in cards or lessons"))
            elif isinstance(line, End) and line.lines != count - 1:
                raise ValueError(_("lines have been lost or added"))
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


def _check_letter_case(learner: Learner, paths: list[str]) -> None:
    seen: dict[str, str] = {}
    for path in paths if (learner.folder / FILE_NAME.upper()).exists() else []:
        if (other := seen.setdefault(path.casefold(), path)) != path:
            message = _("{path} and {other} are one file on this disk, so nothing was imported. Rename one of them.")
            raise UserError(message.format(path=path, other=other))
