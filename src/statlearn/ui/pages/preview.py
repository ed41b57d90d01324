"""A teacher's view of a lesson file: it reloads on save, and records nothing."""

from pathlib import Path

from statlearn.course.reader import read_lesson
from statlearn.course.translation import translate
from statlearn.i18n import _
from statlearn.render.lines import Line
from statlearn.study.walk import LessonSession
from statlearn.ui.pages.lesson import LessonPage
from statlearn.ui.shell import Shell
from statlearn.views.layout import span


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
