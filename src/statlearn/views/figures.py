"""Steps and cards that have a figure."""

from collections.abc import Sequence

from statlearn.i18n import _
from statlearn.labs.figure import Panel
from statlearn.render.lines import Line, restyled
from statlearn.study.shapes import POINTS
from statlearn.study.tasks.base import Answering, Exploring, Recalling, Task
from statlearn.study.tasks.choosing import Choosing
from statlearn.study.tasks.sketching import Sketching
from statlearn.views.bench import MIN_FIGURE_HEIGHT, bench_lines, figure, lettered, panels, waiting
from statlearn.views.layout import BLANK, Body, spaced, span
from statlearn.views.task import TaskView


def task_panels(task: Task) -> Sequence[Panel]:
    """What may be seen now; nothing, if the lab has not run yet or would give the answer away."""
    bench = task.bench
    if bench is None or bench.trial is None:
        return []
    if isinstance(task, Sketching):
        return [
            task.easel.panel(task.response or [], None) if task.done else task.easel.panel(task.levels, task.cursor)
        ]
    if isinstance(task, Answering) and not task.done:
        return bench.trial.result.view(task.preview).panels if task.preview else []
    shown = panels(bench.lab, bench.trial, bench.view)
    return (
        lettered(shown, task.swapped, task.done) if isinstance(task, Recalling) and bench.trial.differences else shown
    )


def figure_body(view: TaskView, task: Task) -> Body:
    def drawn(room: int) -> list[Line]:
        if shown := task_panels(task):
            return figure(shown, view.width, room)
        failure = task.bench.failure if task.bench else ""
        return waiting(failure or _("Running the simulation…"), view.width, max(MIN_FIGURE_HEIGHT, room))

    if bench := task.playable:
        text = view.prompt(task) if isinstance(task, Exploring) else view.feedback(task)
        if bench.explored and not isinstance(task, Exploring):  # its numbers belong to the judged run
            text = [restyled(line, "faint") for line in text]
        return Body(bench_lines(bench, text, view.width, view.height))
    if task.done:
        text = view.feedback(task)
        if isinstance(task, Recalling):
            text = spaced(view.prompt(task), text)
        lines = [*drawn(view.height - len(text) - 1), BLANK, *text]
        return Body(lines, range(len(lines) - len(text), len(lines)))
    prompt = view.prompt(task)
    if isinstance(task, Sketching):
        place = _("Point {number} of {count}").format(number=task.cursor + 1, count=POINTS)
        return Body([*prompt, BLANK, *drawn(view.height - len(prompt) - 2), [span(place, "faint")]])
    options, cursor = view.options(task) if isinstance(task, Choosing) else ([], range(0))
    text = spaced(prompt, options)
    lines = [*drawn(view.height - len(text) - 1), BLANK, *text]
    start = len(lines) - len(options)
    return Body(
        lines,
        range(start + cursor.start, start + cursor.stop) if options else range(len(lines) - len(text), len(lines)),
    )
