"""Drawing a curve through a handful of points."""

import re
import unicodedata
from functools import cached_property
from typing import TYPE_CHECKING

from statlearn.course.model import Curve
from statlearn.errors import Unreadable
from statlearn.i18n import _
from statlearn.study import shapes
from statlearn.study.shapes import LEVELS, POINTS, Finding
from statlearn.study.tasks.base import Answering

if TYPE_CHECKING:
    from statlearn.study.bench import Bench
    from statlearn.study.easel import Easel


class Sketching(Answering):
    def __init__(self, text: str, explain: str, curve: Curve, bench: "Bench") -> None:
        super().__init__(text, explain, bench)
        self.curve, self._bench = curve, bench
        self.levels, self.cursor = [LEVELS // 2], 0  # the points reached so far

    @cached_property
    def easel(self) -> "Easel":
        from statlearn.study.easel import Easel

        return Easel(self._bench.original().result, self._bench.run.view, self.curve)

    @property
    def complete(self) -> bool:
        return len(self.levels) == POINTS

    @property
    def findings(self) -> list[Finding]:
        if self.response is None:
            return []
        return shapes.judge([level / LEVELS for level in self.response], self.easel.truth, self.curve.judge)

    @property
    def has_figure(self) -> bool:
        return True

    @property
    def playable(self) -> None:
        return None

    def prepare(self) -> None:
        super().prepare()
        self.easel  # noqa: B018 - made on first use

    def move(self, direction: int) -> None:
        self.cursor = max(0, min(POINTS - 1, self.cursor + direction))
        if self.cursor == len(self.levels):
            self.levels.append(self.levels[-1])

    def lift(self, direction: int) -> None:
        self.levels[self.cursor] = max(0, min(LEVELS, self.levels[self.cursor] + direction))

    def advance(self) -> None:
        """On to the next point; once they are all placed, hand the sketch in."""
        if self.complete:
            self.respond(self.levels.copy())
        else:
            self.move(1)

    def enter(self, typed: str) -> None:
        """All the heights at once, as the plain interface takes them."""
        words = re.findall(r"[^\s,;、]+", unicodedata.normalize("NFKC", typed))
        levels = [int(word) if word.isdecimal() and len(word) < 3 else -1 for word in words]
        if not self.accepts(levels):
            message = _("Type {count} whole numbers from 0 to {top}, with spaces between them.")
            raise Unreadable(message.format(count=POINTS, top=LEVELS))
        self.levels = levels
        self.advance()

    def judge(self) -> bool:
        return all(finding.right for finding in self.findings)

    def accepts(self, response: object) -> bool:
        return isinstance(response, list) and len(response) == POINTS and all(n in range(LEVELS + 1) for n in response)

    def replay(self, response: object, sure: int | None) -> None:
        super().replay(response, sure)
        self.levels = self.response or self.levels
