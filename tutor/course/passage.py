"""One text of a lesson or deck, with where it stands."""

import zlib
from typing import NamedTuple

from msgspec import Struct

from .model import Term

LIST_FIELDS = {"reading", "accept"}  # translated as one text, an entry a line


class Passage(NamedTuple):
    place: str
    text: str
    owner: Struct
    field: str

    @property
    def key(self) -> str:
        """Changes with the English, which is how an outdated translation is known."""
        return f"{self.place}@{zlib.crc32(self.text.encode()):08x}"

    @property
    def has_words(self) -> bool:
        # A term keeps its English name: its Chinese ones stand beside it in the lesson.
        if isinstance(self.owner, Term) and self.field == "name":
            return False
        return self.field != "math" or "\\text" in self.text

    def write(self, text: str) -> None:
        setattr(self.owner, self.field, text.splitlines() if self.field in LIST_FIELDS else text)
