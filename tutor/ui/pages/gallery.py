"""Every lab, with the question that it answers."""

from ...course.model import Run
from ...i18n import _
from ...labs import lab_names, load_lab
from ...render.lines import Line
from ...render.wrap import paragraph
from ...tasks.lab_session import LabSession
from ...views.layout import PROSE_WIDTH, ends, indented, span
from ..page import ListPage, titled
from ..shell import Shell
from .lab import LabPage


class GalleryPage(ListPage[str]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._labs = {name: load_lab(name) for name in lab_names()}
        self.show(list(self._labs))

    def header(self) -> tuple[Line, Line]:
        return titled(_("Labs")), self.counter()

    def row_lines(self, row: str, width: int) -> list[Line]:
        lab = self._labs[row]
        width = min(width, PROSE_WIDTH)
        style = "accent bold" if row == self.current else "bold"
        title = ends([span(_(lab.title), style)], [span(row, "faint")], width)
        return [title, *indented(paragraph(_(lab.question), width - 2), [span("  ")])]

    def open(self, row: str) -> None:
        self.shell.push(LabPage(self.shell, LabSession(Run(lab=row), seed=0)))
