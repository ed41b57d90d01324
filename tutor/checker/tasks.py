"""Checking one step or card by running it, with every seed that a learner can get."""

from collections.abc import Callable, Iterator

from ..course.expressions import PLACEHOLDER
from ..course.model import Step
from ..course.translation import passages
from ..errors import UserError
from ..i18n import _
from ..render.prose import maths_problems
from ..tasks.base import SEEDS, Task

SEEDS_LAID_OUT = 5


def unfilled(step: Step) -> list[str]:
    """Placeholders in a step that has no numbers to put there."""
    if hasattr(step, "run") or hasattr(step, "problem"):
        return []
    texts = [each.text for each in passages(step)]
    message = _("{placeholder} has no value here. Move it to a step that calls a lab or draws a problem.")
    return [message.format(placeholder=found[0]) for text in texts for found in PLACEHOLDER.finditer(text)]


def text_problems(text: str) -> list[str]:
    # No text has a use for these two, which "\frac" and "\beta" leave even outside a formula.
    if "\f" in text or "\b" in text:
        return [_("A backslash was read as an escape. Put this text between single quotes: '…'.")]
    return maths_problems(text) if "$" in text or "\\" in text else []


def task_problems(make: Callable[[int], Task], simulate: bool = True) -> list[str]:
    """`make` gives the task for a seed. Without `simulate`, only the first seed is tried."""
    try:
        first = make(SEEDS[0])
        tasks = [first]
        if simulate:
            tasks += map(make, first.seeds_to_check()[1:])
        for task in tasks:
            task.prepare()
        texts = [text for task in tasks[:SEEDS_LAID_OUT] for text in task.texts()]
        problems = [problem for text in texts for problem in text_problems(text)]
        problems += _before_the_run(first)
        problems += first.content_problems(tasks)
    except UserError as error:
        return [str(error)]
    return list(dict.fromkeys(problems))


def _before_the_run(task: Task) -> Iterator[str]:
    if any(PLACEHOLDER.search(text) for text in task.texts_before_the_run()):
        yield _("A placeholder stands in text that is shown before the run. Move it to the explanation.")
    if task.lab_session and task.preview:
        task.lab_session.original().result.view(task.preview)  # it raises if there is no such view
