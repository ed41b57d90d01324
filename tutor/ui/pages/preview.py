"""A teacher's view of a lesson file: it reloads on save, and records nothing."""

from pathlib import Path

from ...course.reader import read_lesson
from ...course.translation import translate
from ...i18n import _
from ...render.lines import Line
from ...sessions.lesson import LessonSession
from ...views.layout import span
from ..shell import Shell
from .lesson import LessonPage


class PreviewPage(LessonPage):
    def __init__(self, shell: Shell, path: Path) -> None:
        self._path = path
        self._saved_at = self._modified()
        super().__init__(shell, path.stem)

    def _open_session(self, name: str, step: str, visit: bool) -> LessonSession:
        return LessonSession(name, translate(read_lesson(self._path), self._path), None, step)

    def _modified(self) -> int | None:
        try:
            return self._path.stat().st_mtime_ns
        except OSError:  # some editors save by deleting the file first
            return None

    def header(self) -> tuple[Line, Line]:
        left, right = super().header()
        return left, [span(_("preview") + " ", "italic faint"), *right]

    def watch(self) -> bool:
        """Whether the file has been saved. If it is broken, its last good version stays, under the message."""
        if (saved_at := self._modified()) in (None, self._saved_at):
            return False
        self._saved_at = saved_at
        with self.shell.reporting():
            self.relabel()
            self.shell.notify(_("Reloaded."))
        return True
