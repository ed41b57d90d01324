"""Merging the learner's files between machines.

A file's record holds the versions that nothing has replaced, and the ids of those that have been. Two records merge
by union, so order and repetition do not matter; and the file's text depends only on the versions that are left.
"""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

import msgspec

from statlearn.course.editing import card_spans, with_blocks
from statlearn.course.library import content_files
from statlearn.exchange.archive_format import File, Version
from statlearn.exchange.commit import Changes, read_record
from statlearn.exchange.identity import digest, is_name
from statlearn.study.backups import OWN_FOLDERS
from statlearn.toml_file import ContentError, parse_toml

RECORD = "versions.json"
CONFLICTS = "conflicts"
FOLDERS = [*OWN_FOLDERS, *(f"{folder}/{CONFLICTS}" for folder in OWN_FOLDERS)]


class Versions(msgspec.Struct):
    files: dict[str, File] = msgspec.field(default_factory=dict)


def is_own_path(path: str) -> bool:
    folder, _slash, name = path.rpartition("/")
    return folder in FOLDERS and name.lower().endswith(".toml") and is_name(name[: -len(".toml")])


def own_paths(home: Path) -> list[str]:
    return [f"{folder}/{file.name}" for folder in FOLDERS for file in content_files(home / folder) if file.is_file()]


def current_files(changes: Changes) -> dict[str, File]:
    """The record of each file on disk. One that has been edited gains a version, which replaces those before it."""
    home = changes.learner.folder
    recorded, files = read_record(home / RECORD, Versions).files, {}
    for path in filter(is_own_path, own_paths(home)):
        text, before = changes.read(path) or "", recorded.get(path)
        old_text = text_of(before) if before else None
        if before and old_text == text:
            files[path] = before
            continue
        parents, edits = before.versions if before else [], dict[str, int]()
        for parent in parents:
            edits |= {card: times for card, times in parent.edits.items() if times > edits.get(card, 0)}
        if old_text is not None:
            old_cards = _cards(old_text)
            edits |= {card: edits.get(card, 0) + 1 for card, new in _cards(text).items() if old_cards.get(card) != new}
        ids = [parent.id for parent in parents]
        version = Version(digest(text, *ids, size=12), (home / path).stat().st_mtime_ns // 10**6, text, edits)
        files[path] = File(path, [version], sorted([*(before.replaced if before else []), *ids]))
    return files


def merged(ours: File, theirs: File) -> File:
    replaced = {*ours.replaced, *theirs.replaced}
    versions = sorted([*ours.versions, *theirs.versions], key=lambda version: (version.id, version.time))
    left = {version.id: version for version in versions if version.id not in replaced}
    # Only a damaged record can replace every version.
    return File(ours.path, list(left.values()) or ours.versions, sorted(replaced))


def text_of(file: File) -> str:
    """The latest version that parses. In a deck, each card comes from the version that has changed it most."""
    if len({version.text for version in file.versions}) == 1:
        return file.versions[0].text
    ordered = sorted(file.versions, key=lambda version: (version.time, version.id), reverse=True)
    usable = [version for version in ordered if _parsed(version.text) is not None]
    latest = (usable or ordered)[0].text
    if not usable or not file.path.startswith("cards/"):
        return latest
    best: dict[str, tuple[int, str]] = {}
    for version in usable:
        for card, block in _cards(version.text).items():
            if card not in best or version.edits.get(card, 0) > best[card][0]:
                best[card] = version.edits.get(card, 0), block
    present = _cards(latest)
    try:
        blocks = {card: block for card, (_times, block) in best.items() if present.get(card) != block}
        return with_blocks(latest, blocks, Path(file.path)) if blocks else latest
    except ContentError:
        return latest


def conflict_copies(file: File) -> Iterator[File]:
    """Every version of a file that was edited on two machines, in a folder from which no cards are read."""
    path = PurePosixPath(file.path)
    if len({version.text for version in file.versions}) > 1 and path.parent.name != CONFLICTS:
        stem = path.stem.encode()[:180].decode(errors="ignore")
        for version in file.versions:
            copy = Version(digest(version.text, size=12), version.time, version.text, {})
            yield File(f"{path.parent}/{CONFLICTS}/{stem}.{copy.id[:8]}.toml", [copy], [])


def record_text(files: dict[str, File]) -> str:
    return msgspec.json.encode(Versions(dict(sorted(files.items())))).decode()


def _parsed(text: str) -> dict[str, Any] | None:
    try:
        return parse_toml(text, Path())
    except ContentError:
        return None


def _cards(text: str) -> dict[str, str]:
    """Each card's own lines, by id."""
    return {card: text[start:end].replace("\r\n", "\n").rstrip() + "\n" for card, start, end in card_spans(text)}
