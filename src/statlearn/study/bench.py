"""A lab in the learner's hands: the settings that they want, and the latest run."""

import threading

from statlearn.course.model import Run
from statlearn.errors import Unreadable, UsageError, UserError
from statlearn.i18n import _
from statlearn.labs import load_lab
from statlearn.labs.model import Setting, Settings
from statlearn.study.trials import Trial, perform

Setup = tuple[dict[str, Setting], int]  # settings and seed; replaced, never changed, as another thread reads it


class Bench:
    def __init__(self, run: Run, seed: int, controls: list[str] | None = None) -> None:
        self.run, self.lab, self.view = run, load_lab(run.lab), run.view
        self.controls = list(map(self.lab.parameter, controls) if controls else self.lab.parameters)
        self.selected = 0
        self.start: Setup = (self.lab.settings(run.set), seed)
        self.wanted = self.start
        self.trial: Trial | None = None  # the latest run that gave a result
        self.failure = ""  # why the latest run gave none
        self._computed: Setup | None = None
        self._original: Trial | None = None
        self._lock = threading.Lock()

    @property
    def stale(self) -> bool:
        return self._computed != self.wanted

    @property
    def explored(self) -> bool:
        return self.wanted != self.start

    def compute(self) -> None:
        """Bring the run up to date. It may be called from a worker thread."""
        with self._lock:
            if (wanted := self.wanted) == self._computed:
                return
            settings, seed = wanted
            try:
                self.trial = self.original() if wanted == self.start else perform(self.run, seed, settings)
                self.failure = ""
            except UserError as error:
                self.failure = str(error)
            self._computed = wanted

    def original(self) -> Trial:
        """The run as the lesson set it, which is the one that judges an answer."""
        if self._original is None:
            self._original = perform(self.run, self.start[1])
        return self._original

    def pick(self, direction: int) -> None:
        self.selected = (self.selected + direction) % len(self.controls)

    def change(self, direction: int) -> None:
        parameter = self.controls[self.selected]
        self.set({parameter.name: parameter.moved(self.wanted[0][parameter.name], direction)})

    def set(self, changes: Settings) -> None:
        self.wanted = (self.lab.settings({**self.wanted[0], **changes}), self.wanted[1])

    def resample(self) -> None:
        self.wanted = (self.wanted[0], self.wanted[1] + 1)

    def next_view(self) -> None:
        if self.trial:
            names = [view.name for view in self.trial.result.views]
            self.view = names[(names.index(self.trial.result.view(self.view).name) + 1) % len(names)]

    def restore(self) -> None:
        self.wanted, self.view = self.start, self.run.view

    def relabel(self) -> None:
        """Run again, since a result's labels are in the language of the time."""
        self._computed = self._original = None

    def cancel(self) -> None:
        """Give up on settings that are taking long, and keep the run on screen."""
        self.wanted = self._computed or self.start


def read_setting(typed: str) -> tuple[str, Setting]:
    """KEY=VALUE, as `--set` and the plain lesson take it."""
    from statlearn.course.numbers import read_number

    name, equals, value = (part.strip() for part in typed.partition("="))
    if not equals:
        raise UsageError(_("Write '{typed}' as KEY=VALUE, such as n=100.").format(typed=typed))
    try:
        return name.lower(), read_number(value)
    except Unreadable:
        return name.lower(), value
