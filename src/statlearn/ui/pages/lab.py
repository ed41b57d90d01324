"""A lab on its own."""

from statlearn.i18n import _
from statlearn.render.lines import Line
from statlearn.study.bench import Bench
from statlearn.ui.page import Page, titled
from statlearn.ui.pages.task import bench_actions
from statlearn.ui.shell import Shell
from statlearn.views.actions import Action
from statlearn.views.bench import bench_lines
from statlearn.views.layout import Body, span


class LabPage(Page):
    def __init__(self, shell: Shell, bench: Bench) -> None:
        super().__init__(shell)
        self._bench = bench

    @property
    def bench(self) -> Bench:
        return self._bench

    def relabel(self) -> None:
        self.bench.relabel()

    def header(self) -> tuple[Line, Line]:
        title = _(self.bench.lab.title)
        trial = self.bench.trial
        if trial is None:
            return titled(title), []
        names = [each.name for each in trial.result.views]
        view = trial.result.view(self.bench.view)
        place = _("seed {seed} · {number}/{count}").format(
            seed=trial.seed, number=names.index(view.name) + 1, count=len(names)
        )
        return titled(title, view.title), [span(place, "faint")]

    def body(self, width: int, height: int) -> Body:
        return Body(bench_lines(self.bench, [], width, height))

    def actions(self) -> list[Action]:
        return bench_actions(self.bench)
