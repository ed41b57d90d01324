"""Finding lesson and deck files, built-in and the learner's own, without reading them."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from statlearn.paths import BUILT_IN
from statlearn.toml_file import ContentError, read_toml


class Sources(NamedTuple):
    """The files behind one name: a lesson and the deck named after it. Later files take precedence."""

    lessons: list[Path]
    decks: list[Path]

    @property
    def built_in(self) -> bool:
        return any(path.parent.parent == BUILT_IN for path in self.lessons + self.decks)


def content_files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        return []
    names = sorted(entry.name for entry in os.scandir(folder))
    # Editors and macOS leave hidden companions such as .#deck.toml and ._deck.toml.
    return [folder / name for name in names if name.lower().endswith(".toml") and not name.startswith(".")]


def find_sources(home: Path) -> dict[str, Sources]:
    found: dict[str, Sources] = {}
    for root in (BUILT_IN, home):
        for path in content_files(root / "lessons"):
            found.setdefault(path.stem, Sources([], [])).lessons.append(path)
        for path in content_files(root / "cards"):
            found.setdefault(path.stem, Sources([], [])).decks.append(path)
    return found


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
