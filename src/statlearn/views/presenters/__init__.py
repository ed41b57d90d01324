"""One presenter for each kind of task: how it looks and what its keys do, on the full screen and line by line."""

from typing import Any, assert_never

from statlearn.study.tasks.base import Task, TaskKind
from statlearn.views.presenters.base import Presenter


def presenter_for(task: Task) -> Presenter[Any]:
    return _presenter_class(task.kind)(task)


def _presenter_class(kind: TaskKind) -> type[Presenter[Any]]:
    """Only the kind that is asked for is imported."""
    match kind:
        case "reading":
            return Presenter
        case "lab":
            from statlearn.views.presenters.lab import LabPresenter

            return LabPresenter
        case "derivation":
            from statlearn.views.presenters.derivation import DerivationPresenter

            return DerivationPresenter
        case "flashcard":
            from statlearn.views.presenters.flashcard import FlashcardPresenter

            return FlashcardPresenter
        case "question":
            from statlearn.views.presenters.question import QuestionPresenter

            return QuestionPresenter
        case "prediction":
            from statlearn.views.presenters.prediction import PredictionPresenter

            return PredictionPresenter
        case "estimate":
            from statlearn.views.presenters.estimate import EstimatePresenter

            return EstimatePresenter
        case "problem":
            from statlearn.views.presenters.problem import ProblemPresenter

            return ProblemPresenter
        case "typed":
            from statlearn.views.presenters.typed import TypedPresenter

            return TypedPresenter
        case "sketch":
            from statlearn.views.presenters.sketch import SketchPresenter

            return SketchPresenter
    assert_never(kind)
