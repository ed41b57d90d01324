"""The task for a step or a card. Each kind imports what it needs, so a plain card costs no more than it must."""

from random import Random, getrandbits
from typing import TYPE_CHECKING

from statlearn.course import model
from statlearn.course.cards import AnyNote, MissedNote, TermNote, sides
from statlearn.study.tasks.base import SEEDS, Answering, Exploring, Recalling, Task, Unfolding
from statlearn.study.tasks.choosing import Choosing
from statlearn.study.tasks.sketching import Sketching

if TYPE_CHECKING:
    from statlearn.study.bench import Bench


def step_task(step: model.Step, seed: int) -> Task:
    """The same seed gives the same run, order of options and numbers."""
    match step:
        case model.LabStep():
            return Exploring(step.text, _bench(step.run, seed, step.controls))
        case model.Derivation():
            return Unfolding(step.text, step.lines)
        case model.Question():
            return Choosing(step.text, "", step.options, Random(seed))
        case model.Prediction():
            return _prediction(step, seed)
        case model.SketchStep():
            return Sketching(step.text, step.explain, step.curve, _bench(step.run, seed))
        case model.ProblemStep():
            return _problem(step.text, step.explain, step.problem, seed)
    return Task(step.text)


def card_task(note: AnyNote, card_id: str, seed: int) -> Task:
    task = _task_of_kind(note, card_id, seed)
    task.seed = seed
    return task


def resumed_card_task(note: AnyNote, card_id: str, earlier: Task) -> Task:
    """The task for a card whose text has changed: with the numbers of `earlier`, and as far on."""
    task = card_task(note, card_id, earlier.seed)
    task.prepare()
    task.catch_up(earlier)
    return task


def _task_of_kind(note: AnyNote, card_id: str, seed: int) -> Task:
    match note:
        case MissedNote():
            return step_task(note.asked, seed)
        case model.SketchCard():
            return Sketching(*sides(note, card_id), note.curve, _bench(note.run, seed))
        case model.ProblemCard():
            return _problem(*sides(note, card_id), note.problem, seed)
        case model.Typed():
            from statlearn.study.tasks.entering import Typing

            return Typing(note)
    task = Recalling(*sides(note, card_id), _bench(note.run, seed) if isinstance(note, model.PlotCard) else None)
    task.aside = " · ".join(note.chinese) if isinstance(note, TermNote) else ""
    task.replaces_front = isinstance(note, model.Cloze)
    task.swapped = Random(seed).random() < 0.5
    return task


def fresh_seed() -> int:
    return getrandbits(31)


def _bench(run: model.Run, seed: int, controls: list[str] | None = None) -> "Bench":
    from statlearn.study.bench import Bench

    return Bench(run, SEEDS[seed % len(SEEDS)], controls)


def _prediction(step: model.Prediction, seed: int) -> Answering:
    from statlearn.study.tasks.entering import Estimating

    bench = _bench(step.run, seed, step.controls)
    task = (
        Choosing(step.text, step.explain, step.options, Random(seed), bench)
        if step.options
        else Estimating(step, bench)
    )
    task.preview = step.preview
    return task


def _problem(text: str, solution: str, template: model.Template, seed: int) -> Answering:
    from statlearn.study.tasks.entering import Solving

    return Solving(text, solution, template, Random(seed))
