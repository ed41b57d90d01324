"""A lab to play with, over text whose numbers follow the run."""

from statlearn.render.lines import Line
from statlearn.study.tasks.lab import LabTask
from statlearn.views.presenters.base import Presenter, TaskArea


class LabPresenter(Presenter[LabTask]):
    def prompt(self, area: TaskArea) -> list[Line]:
        return area.prose(self.task.live_text)

    def text_under_lab(self, area: TaskArea) -> list[Line]:
        return self.prompt(area)
