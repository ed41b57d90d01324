"""Anki's stock note types and their fields, by their names in any of its languages."""

import re
from functools import cache, lru_cache
from pathlib import Path

from ..toml_file import read_toml

NAMES = Path(__file__).with_suffix(".toml")  # written by scripts/anki-names
_OURS = {
    "basic": "basic",
    "reverse": "reversed",
    "reversed": "reversed",
    "type": "typed",
    "typed": "typed",
    "cloze": "cloze",
}
# Our export's prefix, and what Anki adds to the name of a second copy.
_AFFIXES = re.compile(r"^statlearn |(?:\+|-[0-9a-f]{5}| copy){1,9}$")


@lru_cache(maxsize=256)
def stock_kind(name: str) -> str:
    """One of basic, reversed, optional, typed and cloze; nothing for a note type of the user's own."""
    name = _AFFIXES.sub("", _evened(name))
    return _OURS.get(name) or _meanings("note_types").get(name, "")


def stock_field(name: str) -> str:
    """One of front, back and reverse, or nothing. A cloze note's two fields count as its front and back."""
    return _meanings("fields").get(_evened(name), "")


@cache
def _meanings(table: str) -> dict[str, str]:
    return {_evened(name): meaning for meaning, names in read_toml(NAMES)[table].items() for name in names}


def _evened(name: str) -> str:
    return " ".join(name.casefold().split())
