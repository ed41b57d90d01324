"""Progress, retention, calibration and the forecast."""

from ...i18n import _
from ...render.lines import Line
from ...render.prose import inline
from ...store.queries.stats import statistics
from ...views.actions import Action, action
from ...views.layout import Body, span
from ...views.stats import stats_lines
from ..page import Page, lowered, titled
from ..shell import Shell
from .picker import Picker

MAX_WIDTH = 112


class StatsPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.relabel()

    def relabel(self) -> None:
        self._report = statistics(self.shell.workspace)

    def header(self) -> tuple[Line, Line]:
        note = []
        if days := self._report["days_in_a_row"]:
            note = [span(_("{count}-day run").format(count=days), "faint")]
        return titled(_("Stats")), note

    def body(self, width: int, height: int) -> Body:
        return lowered(Body(stats_lines(self._report, min(width, MAX_WIDTH))))

    def actions(self) -> list[Action]:
        if not self._report["weakest"]:
            return []
        return [action("open_step", _("reread a weak idea"), self._pick)]

    def _pick(self) -> None:
        from .lesson import LessonPage

        def reread(row: str) -> None:
            self.shell.push(LessonPage(self.shell, ideas[int(row)]["lesson"], ideas[int(row)]["step"]))

        ideas = self._report["weakest"]
        rows = {str(index): inline(idea["title"]) for index, idea in enumerate(ideas)}
        self.shell.push(Picker(self.shell, _("Weakest ideas"), rows, reread))
