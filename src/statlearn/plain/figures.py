"""Changing a lab by typed commands. A plot is printed only when asked for."""

from statlearn.render.lines import Line
from statlearn.study.bench import Bench, read_setting
from statlearn.views.bench import panels
from statlearn.views.figures import lab_in_words, plain_figure
from statlearn.views.labs import parameter_table


def change_lab(bench: Bench, typed: str, width: int) -> list[Line]:
    match typed.lower():
        case "k":
            return parameter_table(bench.lab, width)
        case "p":
            return plain_figure(panels(bench.lab, bench.trial, bench.view), width) if bench.trial else []
        case "v":
            bench.next_view()
        case "r":
            bench.resample()
        case _:
            bench.set(dict([read_setting(typed)]))
    return lab_in_words(bench, width)
