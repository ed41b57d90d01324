"""Checking lesson and deck files."""

from collections import Counter
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from pathlib import Path

from statlearn.checker.tasks import task_problems, text_problems, unfilled
from statlearn.checker.translations import translation_problems
from statlearn.course import model
from statlearn.course.cards import card_ids
from statlearn.course.formulas import MacroScope
from statlearn.course.lesson_maths import write_out_macros
from statlearn.course.library import Sources, content_files, find_sources, is_lesson, misnamed_files, translation_file
from statlearn.course.loading import load_lesson
from statlearn.course.reader import read_deck, read_lesson
from statlearn.course.translation import Content, passages, translate
from statlearn.errors import suggestion
from statlearn.i18n import _
from statlearn.labs import lab_names
from statlearn.paths import BUILT_IN
from statlearn.study.tasks.factory import card_task, step_task
from statlearn.toml_file import ContentError, Problem

COUNTED = ("lessons", "labs", "predictions", "sketches", "questions", "derivations", "cards", "problem_cards")
KINDS = {
    model.Prediction: "predictions",
    model.Question: "questions",
    model.Derivation: "derivations",
    model.SketchStep: "sketches",
    model.SketchCard: "sketches",
    model.ProblemCard: "problem_cards",
}

Found = Iterator[tuple[str, str]]  # places and messages


class Checker:
    def __init__(self, home: Path) -> None:
        self._sources = find_sources(home)
        self.problems: list[Problem] = []
        self._counts: Counter[str] = Counter()
        self._labs: set[str] = set()

    @property
    def counts(self) -> dict[str, int]:
        return {name: self._counts[name] for name in COUNTED} | {"labs": len(self._labs & set(lab_names()))}

    def check_all(self, home: Path) -> None:
        self.problems += misnamed_files(home)
        for sources in self._sources.values():
            for path in sources.lessons:
                self._lesson(path)
            for path in sources.decks:
                self._deck(path)

    def check_path(self, path: Path) -> None:
        """A file, or a folder of them, or a folder that holds `lessons` and `cards`."""
        if path.is_dir():
            paths = [each for folder in (path, path / "lessons", path / "cards") for each in content_files(folder)]
            paths = [each for each in paths if each.name != "config.toml" and each.is_file()]
            if not paths:
                self.problems.append(Problem(str(path), "", _("There is no .toml file here. Name a lesson or a deck.")))
            for each in paths:
                self.check_path(each)
        elif is_lesson(path):
            self._lesson(path)
        else:
            self._deck(path)

    def _lesson(self, path: Path) -> None:
        try:
            lesson = read_lesson(path)
        except ContentError as error:
            self.problems += error.problems
            return
        self._counts.update(lessons=1, cards=len(lesson.terms))
        self._count(lesson.steps)
        known = {name for name, sources in self._sources.items() if sources.lessons}
        known |= {each.stem for each in content_files(path.parent)}
        missing = [("requires", _unknown_lesson(name, sorted(known))) for name in lesson.requires if name not in known]
        shown = deepcopy(lesson)
        if faults := write_out_macros(shown.macros, passages(shown)):
            self._report(path, iter([*missing, *faults]))
            return
        self._report(path, iter([*missing, *lesson_problems(shown)]))
        self._translations(lesson, path, lesson_problems)

    def _deck(self, path: Path) -> None:
        deck, problems = read_deck(path)
        self.problems += problems
        self._counts["cards"] += sum(len(card_ids(note)) for note in deck.notes)
        self._count(deck.notes)
        self._report(path, self._gate_problems(deck, path))
        self._report(path, deck_problems(deck))
        self._translations(deck, path, deck_problems)

    def _translations(self, content: Content, path: Path, problems_of: Callable[[Content, bool], Found]) -> None:
        """The course must be complete in each of its languages; a teacher's own file need not be."""
        root, in_english = path.absolute().parent.parent, {problem[1:] for problem in self.problems}
        for code in sorted(folder.name for folder in root.glob("translations/*") if folder.is_dir()):
            try:
                self.problems += translation_problems(content, path, code, complete=root == BUILT_IN)
                if (file := translation_file(path, code)).exists():
                    found = problems_of(translate(deepcopy(content), path, code), False)
                    self._report(file, (problem for problem in found if problem not in in_english))
            except ContentError as error:
                self.problems += error.problems

    def _gate_problems(self, deck: model.Deck, path: Path) -> Found:
        beside = path.parent.parent / "lessons" / path.name
        sources = Sources([beside], []) if beside.is_file() else self._sources.get(path.stem, Sources([], []))
        lesson, broken = load_lesson(sources)
        for note in deck.notes:
            if note.step and lesson:
                yield from _step_problems(f"card '{note.id}'", note.step, lesson)
            elif note.step and not broken:
                message = _("'step' needs a lesson named '{name}', like the deck. Rename the deck, or remove 'step'.")
                yield f"card '{note.id}'", message.format(name=path.stem)

    def _count(self, entries: list[model.Step] | list[model.Note]) -> None:
        self._counts.update(KINDS.get(type(entry), "") for entry in entries)
        self._labs.update(entry.run.lab for entry in entries if hasattr(entry, "run"))

    def _report(self, path: Path, found: Found) -> None:
        self.problems += [Problem(str(path), place, message) for place, message in found]


def lesson_problems(lesson: model.Lesson, simulate: bool = True) -> Found:
    for key, text in (("title", lesson.title), ("summary", lesson.summary)):
        if text.count("$") > 1 and "\\" in text:
            yield key, _("This is plain text, so maths would show as typed. Write it in words or Unicode.")
    for step in lesson.steps:
        place = f"step '{step.id}'"
        messages = text_problems(step.title) + unfilled(step) + task_problems(partial(step_task, step), simulate)
        yield from ((place, message) for message in messages)
        if isinstance(step, model.Question) and step.see:
            yield from _step_problems(place, step.see, lesson)
    entries = [(f"term '{term.id}'", term.definition, term.step) for term in lesson.terms]
    entries += [(f"reference '{entry.id}'", entry.text, entry.step) for entry in lesson.references]
    for place, text, step_id in entries:
        yield from ((place, message) for message in text_problems(text))
        yield from _step_problems(place, step_id, lesson)


def deck_problems(deck: model.Deck, simulate: bool = True) -> Found:
    for note in deck.notes:
        scope = MacroScope()
        scope.expanded(note.front)
        scope.expanded(note.back)
        if scope.problems:
            yield f"card '{note.id}'", scope.problems[0]
            continue
        found = [task_problems(partial(card_task, note, card_id), simulate) for card_id in card_ids(note)]
        yield from ((f"card '{note.id}'", message) for message in dict.fromkeys(m for each in found for m in each))


def _step_problems(place: str, step_id: str, lesson: model.Lesson) -> Found:
    if step_id not in (ids := [step.id for step in lesson.steps]):
        yield place, _("There is no step '{name}'. {hint}").format(name=step_id, hint=suggestion(step_id, ids))


def _unknown_lesson(name: str, known: list[str]) -> str:
    return _("There is no lesson '{name}'. {hint}").format(name=name, hint=suggestion(name, known))
