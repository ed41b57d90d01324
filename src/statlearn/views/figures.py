"""The figure of a step or card, and a lab in words. Importing this loads numpy and the plots."""

from collections.abc import Sequence

from statlearn.i18n import _
from statlearn.labs.figure import Panel
from statlearn.render.lines import Line
from statlearn.render.wrap import paragraph
from statlearn.study.bench import Bench
from statlearn.views.bench import MIN_FIGURE_HEIGHT, figure, readout_lines, settings_text, waiting

PLAIN_PLOT_HEIGHT = 16


def figure_or_wait(shown: Sequence[Panel], failure: str, width: int, height: int) -> list[Line]:
    """With no panels to show, why not, in the same room."""
    if shown:
        return figure(shown, width, height)
    return waiting(failure or _("Running the simulation…"), width, max(MIN_FIGURE_HEIGHT, height))


def plain_figure(shown: Sequence[Panel], width: int) -> list[Line]:
    return figure(shown, width, PLAIN_PLOT_HEIGHT) if shown else []


def lab_in_words(bench: Bench, width: int) -> list[Line]:
    bench.compute()
    trial = bench.trial
    if bench.failure or trial is None:
        return paragraph(bench.failure, width)
    if trial.differences:
        settings = " | ".join(settings_text(bench.lab, run, trial.differences) for run in trial.compared())
    else:
        settings = settings_text(bench.lab, trial, list(trial.settings))
    lines = paragraph(settings, width) + readout_lines(trial, bench.view, width)
    if trial.result.note:
        lines += paragraph(trial.result.note, width)
    return lines
