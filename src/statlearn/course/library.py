"""Finding lesson and deck files, built-in and the learner's own, without reading them."""

import os
from pathlib import Path
from typing import NamedTuple

from statlearn.paths import BUILT_IN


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
    return path.parent.parent / "translations" / language / path.parent.name / path.name
