"""Typing an answer: a number predicted, a problem solved, or words recalled."""

import unicodedata
from random import Random
from typing import TYPE_CHECKING

from statlearn.course.cards import sides
from statlearn.course.expressions import evaluate, filled, margin
from statlearn.course.model import Prediction, Share, Template, Typed
from statlearn.course.numbers import read_number
from statlearn.course.problems import draw
from statlearn.study.tasks.base import Answering
from statlearn.study.words import folded

if TYPE_CHECKING:
    from statlearn.study.bench import Bench


class Typing(Answering):
    def __init__(self, note: Typed) -> None:
        front, back = sides(note, note.id)
        super().__init__(front, back)
        self._ignore_accents = note.ignore_accents
        self._accepted = {self._letters(answer) for answer in note.accept or [note.back, note.back.strip("*_`$")]}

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


class Calculating(Answering):
    """The response is a number, right if it is within `margin` of `answer`."""

    numeric = True
    share: Share = False

    @property
    def answer(self) -> float:
        raise NotImplementedError

    @property
    def margin(self) -> float:
        raise NotImplementedError

    def prepare(self) -> None:
        super().prepare()
        self.margin  # noqa: B018 - it raises if the answer or the tolerance cannot be read

    def enter(self, typed: str) -> None:
        self.respond(read_number(typed, self.share))

    def judge(self) -> bool:
        return bool(abs(self.response - self.answer) <= self.margin)

    def accepts(self, response: object) -> bool:
        return isinstance(response, int | float)


class Estimating(Calculating):
    def __init__(self, step: Prediction, bench: "Bench") -> None:
        super().__init__(step.text, step.explain, bench)
        self._step, self._bench, self.share = step, bench, step.share

    @property
    def answer(self) -> float:
        return evaluate(self._step.answer, self._bench.original().names)

    @property
    def margin(self) -> float:
        return margin(self._step.tolerance, self.answer)


class Solving(Calculating):
    def __init__(self, text: str, solution: str, template: Template, random: Random) -> None:
        self.drawn, self.share, self.tolerance = draw(template, random), template.share, template.tolerance
        super().__init__(self.with_numbers(text), solution)

    @property
    def answer(self) -> float:
        return self.drawn.answer

    @property
    def margin(self) -> float:
        return self.drawn.margin

    @property
    def diagnosis(self) -> str:
        """The explanation of the common mistake that the response matches, if any."""
        if self.right or self.response is None:
            return ""
        for mistake, value in sorted(self.drawn.mistakes, key=lambda known: abs(known[1] - self.response)):
            if abs(self.response - value) <= margin(self.drawn.tolerance, value):
                return self.with_numbers(mistake.explain)
        return ""

    def with_numbers(self, text: str) -> str:
        return filled(text, self.drawn.names, in_full=True)
