"""A lab to play with, over text whose numbers follow the run."""

from ...render.lines import Line
from ...tasks.lab import LabTask
from .base import Presenter, TaskArea


class LabPresenter(Presenter[LabTask]):
    def prompt(self, area: TaskArea) -> list[Line]:
        return area.prose(self.task.live_text)

    def text_under_lab(self, area: TaskArea) -> list[Line]:
        return self.prompt(area)
