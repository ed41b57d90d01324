"""Checking one step or card by running it, with every seed that a learner can get."""

from collections.abc import Callable, Iterator
from statistics import median

from statlearn.course.expressions import PLACEHOLDER
from statlearn.course.model import Step
from statlearn.course.translation import passages
from statlearn.errors import UserError
from statlearn.i18n import _
from statlearn.numerals import numeral
from statlearn.render.prose import maths_problems
from statlearn.study import shapes
from statlearn.study.tasks.base import SEEDS, Answering, Exploring, Recalling, Task, Unfolding
from statlearn.study.tasks.choosing import Choosing
from statlearn.study.tasks.entering import Estimating, Solving
from statlearn.study.tasks.sketching import Sketching

DRAWS = 200
DRAWS_LAID_OUT = 5


def unfilled(step: Step) -> list[str]:
    """Placeholders in a step that has no numbers to put there."""
    texts = [] if hasattr(step, "run") or hasattr(step, "problem") else [each.text for each in passages(step)]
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
        seeds = range(DRAWS) if isinstance(first, Solving) else SEEDS if first.bench else SEEDS[:1]
        tasks = [first, *(make(seed) for seed in seeds[1:] if simulate and not isinstance(first, Exploring))]
        for task in tasks:
            task.prepare()
        problems = [
            problem for task in tasks[:DRAWS_LAID_OUT] for text in _texts(task) for problem in text_problems(text)
        ]
        problems += _gives_away(first)
        problems += _prediction([task for task in tasks if isinstance(task, Choosing | Estimating)])
        problems += _sketch([task for task in tasks if isinstance(task, Sketching)])
        problems += _problem([task for task in tasks if isinstance(task, Solving)])
    except UserError as error:
        return [str(error)]
    return list(dict.fromkeys(problems))


def _texts(task: Task) -> Iterator[str]:
    yield task.with_numbers(task.text)
    if isinstance(task, Unfolding):
        for line in task.lines:
            yield from (f"$${line.math}$$", line.why)
    if isinstance(task, Recalling):
        yield task.with_numbers(task.back)
    if isinstance(task, Answering):
        yield task.with_numbers(task.explain)
    if isinstance(task, Choosing):
        for option in task.options:
            yield from (option.text, task.with_numbers(option.explain))
    if isinstance(task, Solving):
        yield from (task.with_numbers(mistake.explain) for mistake, _value in task.drawn.mistakes)


def _gives_away(task: Task) -> Iterator[str]:
    if task.bench and not isinstance(task, Exploring):
        asked = [task.text, *(option.text for option in task.options)] if isinstance(task, Choosing) else [task.text]
        if any(PLACEHOLDER.search(text) for text in asked):
            yield _("A placeholder stands in text that is shown before the run. Move it to the explanation.")
        if isinstance(task, Answering) and task.preview:
            task.bench.original().result.view(task.preview)


def _prediction(tasks: list[Choosing | Estimating]) -> Iterator[str]:
    winners = sorted({task.answer.id for task in tasks if isinstance(task, Choosing)})
    if len(winners) > 1:
        message = _("The answer changes with the seed: {ids}. Use more repetitions, or options further apart.")
        yield message.format(ids=", ".join(winners))
    if estimates := [task for task in tasks if isinstance(task, Estimating)]:
        answers = [task.answer for task in estimates]
        if any(abs(task.answer - median(answers)) > task.margin / 2 for task in estimates):
            message = _(
                "The answer ranges from {low} to {high} with the seed. Use more repetitions, or more tolerance."
            )
            yield message.format(low=numeral(min(answers)), high=numeral(max(answers)))
        if estimates[0].share and not all(0 <= answer <= 1 for answer in answers):
            yield _("The answer is not always between 0 and 1. Remove 'share'.")


def _sketch(tasks: list[Sketching]) -> Iterator[str]:
    for task in tasks:
        truth, curve = task.easel.truth, task.curve
        extent = shapes.spread(truth.heights)
        if extent < shapes.MIN_RANGE and not (extent < shapes.FLAT_RANGE and "floor" in curve.judge):
            yield _("The curve spans under a quarter of the panel's height. Choose a setting at which it moves more.")
            return
        if "crossing" in curve.judge and shapes.crossing(truth.heights, truth.other) is None:
            yield _("The curve does not cross that series. Change 'set', or do not judge a crossing.")
            return
    for task in tasks:
        traced = [round(height * shapes.LEVELS) / shapes.LEVELS for height in task.easel.truth.heights]
        findings = [finding for other in tasks for finding in shapes.judge(traced, other.easel.truth, task.curve.judge)]
        if wrong := [finding.words for finding in findings if not finding.right]:
            message = _("A tracing of one seed's curve fails for another: {words} Use more repetitions, or judge less.")
            yield message.format(words=wrong[0])
            return


def _problem(tasks: list[Solving]) -> Iterator[str]:
    reported = set()
    for task in tasks:
        numbers = ", ".join(f"{name} = {numeral(value)}" for name, value in task.drawn.names.items())
        if task.share and not 0 <= task.answer <= 1:
            yield _("The answer is not always between 0 and 1. Remove 'share'.")
        for mistake, value in task.drawn.mistakes:
            if abs(value - task.answer) <= task.margin and mistake.id not in reported:
                reported.add(mistake.id)
                message = _(
                    "The mistake '{id}' would count as right when {numbers}. Add a 'require', or less tolerance."
                )
                yield message.format(id=mistake.id, numbers=numbers)
