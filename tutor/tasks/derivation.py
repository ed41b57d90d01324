"""A derivation, opened a line at a time."""

from ..course.model import Derivation
from .base import Task


class DerivationTask(Task):
    kind = "derivation"

    def __init__(self, step: Derivation) -> None:
        super().__init__(step.text)
        self.lines = step.lines
        self.opened = 0

    @property
    def folded(self) -> int:
        return len(self.lines) - self.opened

    def open_next(self) -> None:
        self.opened = min(len(self.lines), self.opened + 1)

    def open_all(self) -> None:
        self.opened = len(self.lines)

    def fold(self) -> None:
        self.opened = 0

    def texts(self) -> list[str]:
        texts = super().texts()
        for line in self.lines:
            texts += [f"$${line.math}$$", line.why]
        return texts
