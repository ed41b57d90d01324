"""Finding lesson and deck files, built-in and the learner's own, without reading them."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from statlearn.i18n import _, language
from statlearn.paths import BUILT_IN
from statlearn.toml_file import ContentError, Problem, read_toml

KINDS = ("cards", "lessons")


class Sources(NamedTuple):
    """The files behind one name: a lesson and the deck named after it. Later files take precedence."""

    lessons: list[Path]
    decks: list[Path]

    @property
    def built_in(self) -> bool:
        return any(path.parent.parent == BUILT_IN for path in self.lessons + self.decks)

    @property
    def stamp(self) -> str:
        paths = self.lessons + self.decks
        if language() != "en" and self.lessons:
            paths += [translation_file(path, language()) for path in paths]
        return ",".join(map(stamp_of, paths))


def content_files(folder: Path) -> list[Path]:
    return [folder / name for name in _content_names(folder) if _is_unicode(name)]


def misnamed_files(home: Path) -> list[Problem]:
    """Those whose names are not text, and so cannot be the names of decks."""
    paths = [home / kind / name for kind in KINDS for name in _content_names(home / kind) if not _is_unicode(name)]
    return [Problem(str(path), "", _("Its name is not UTF-8, so it is not read. Rename it.")) for path in paths]


def _content_names(folder: Path) -> list[str]:
    # Editors and macOS leave hidden companions such as .#deck.toml and ._deck.toml.
    return [name for name in _names(folder) if name.lower().endswith(".toml") and not name.startswith(".")]


def _names(folder: Path) -> list[str]:
    return sorted(entry.name for entry in os.scandir(folder)) if folder.is_dir() else []


def _is_unicode(name: str) -> bool:
    return name.isascii() or not any("\ud800" <= letter <= "\udfff" for letter in name)


def own_paths(home: Path) -> list[str]:
    """Every file that is the learner's own writing, by its path under the data folder."""
    folders = [*KINDS, *(f"{kind}/conflicts" for kind in KINDS)]
    folders += (f"translations/{code}/{kind}" for code in _names(home / "translations") for kind in KINDS)
    return [f"{folder}/{file.name}" for folder in filter(_is_unicode, folders) for file in content_files(home / folder)]


def own_stamps(home: Path) -> dict[str, str]:
    return {path: stamp_of(home / path) for path in own_paths(home)}


def stamp_of(path: Path) -> str:
    """It changes whenever the file does."""
    try:
        status = path.stat()
    except OSError:  # no file, or a fault that reading it will report
        return "-"
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def find_sources(home: Path) -> dict[str, Sources]:
    found: dict[str, Sources] = {}
    for root in (BUILT_IN, home):
        for path in content_files(root / "lessons"):
            found.setdefault(path.stem, Sources([], [])).lessons.append(path)
        for path in content_files(root / "cards"):
            found.setdefault(path.stem, Sources([], [])).decks.append(path)
    return found


def built_in_sources(name: str) -> Sources:
    lessons = content_files(BUILT_IN / "lessons")
    decks = content_files(BUILT_IN / "cards")
    return Sources([path for path in lessons if path.stem == name], [path for path in decks if path.stem == name])


def translation_file(path: Path, language: str) -> Path:
    folder = path.absolute().parent
    return folder.parent / "translations" / language / folder.name / path.name


def is_lesson(path: Path) -> bool:
    """By its folder or, outside `lessons` and `cards`, by whether it has steps."""
    if (folder := path.absolute().parent.name) in ("lessons", "cards"):
        return folder == "lessons"
    with suppress(ContentError):  # reading it as a deck reports the same fault
        return any(key.lower() in ("step", "steps") for key in read_toml(path))
    return False
