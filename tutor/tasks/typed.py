"""A card whose answer is typed in words."""

import unicodedata

from ..course.cards import sides
from ..course.model import Typed
from ..course.normalise import folded
from .base import JudgedTask


class TypedTask(JudgedTask):
    kind = "typed"

    def __init__(self, note: Typed) -> None:
        front, back = sides(note, note.id)
        super().__init__(front, back)
        self._ignore_accents = note.ignore_accents
        answers = note.accept or [note.back, note.back.strip("*_`$")]
        self._accepted = {self._letters(answer) for answer in answers}

    def enter(self, typed: str) -> None:
        self.respond(typed.strip())

    def judge(self) -> bool:
        return self._letters(self.response) in self._accepted

    def accepts(self, response: object) -> bool:
        return isinstance(response, str)

    def _letters(self, text: str) -> str:
        letters = folded(text).replace(" ", "").rstrip(".。")
        if not self._ignore_accents:
            return letters
        parts = unicodedata.normalize("NFD", letters)
        return "".join(part for part in parts if not unicodedata.category(part).startswith("M"))
