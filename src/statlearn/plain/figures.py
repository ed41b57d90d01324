"""Labs in words and numbers. A plot is printed only when asked for, or when the plot is the question."""

from statlearn.i18n import _
from statlearn.numerals import numeral
from statlearn.render.lines import Line
from statlearn.render.wrap import paragraph
from statlearn.study.bench import Bench, read_setting
from statlearn.study.shapes import LEVELS
from statlearn.study.tasks.base import Recalling, Task
from statlearn.study.tasks.sketching import Sketching
from statlearn.views.bench import figure, panels, readout_lines, settings_text
from statlearn.views.figures import task_panels
from statlearn.views.labs import parameter_table

PLOT_HEIGHT = 16


def figure_lines(task: Task, width: int) -> list[Line]:
    if isinstance(task, Sketching):
        return paragraph(_sketch_words(task), width)
    if task.playable:
        return numbers(task.playable, width)
    shown = task_panels(task)
    if isinstance(task, Recalling) and task.done:
        return [line for panel in shown for line in paragraph(panel.title, width)]
    return figure(shown, width, PLOT_HEIGHT) if shown else []


def numbers(bench: Bench, width: int) -> list[Line]:
    bench.compute()
    if bench.failure or bench.trial is None:
        return paragraph(bench.failure, width)
    trial = bench.trial
    compared = " | ".join(settings_text(bench.lab, run, trial.differences) for run in trial.compared())
    lines = paragraph(compared if trial.differences else settings_text(bench.lab, trial, list(trial.settings)), width)
    return (
        lines
        + readout_lines(trial, bench.view, width)
        + (paragraph(trial.result.note, width) if trial.result.note else [])
    )


def change_lab(bench: Bench, typed: str, width: int) -> list[Line]:
    match typed.lower():
        case "k":
            return parameter_table(bench.lab, width)
        case "p":
            return figure(panels(bench.lab, bench.trial, bench.view), width, PLOT_HEIGHT) if bench.trial else []
        case "v":
            bench.next_view()
        case "r":
            bench.resample()
        case _:
            bench.set(dict([read_setting(typed)]))
    return numbers(bench, width)


def _sketch_words(task: Sketching) -> str:
    easel = task.easel
    if task.done:
        return _("The true heights: {heights}.").format(heights=_levels(easel.truth.heights))
    words = _("The points are at: {places}. Height 0 stands for {low}, and {top} for {high}.").format(
        places="; ".join(easel.truth.places),
        low=numeral(easel.value_at(0)),
        top=LEVELS,
        high=numeral(easel.value_at(1)),
    )
    given = [
        _("{curve} has the heights {heights}.").format(curve=label, heights=_levels(heights))
        for label, heights in easel.given()
    ]
    return " ".join([words, *given])


def _levels(heights: list[float]) -> str:
    return " ".join(str(round(height * LEVELS)) for height in heights)
