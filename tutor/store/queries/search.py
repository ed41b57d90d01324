"""Searching the whole course: lessons, terms, formulas and cards."""

from typing import NamedTuple

from ...course.cards import MissedNote, TermNote, sides
from ...course.model import Lesson, Term
from ...course.normalise import searchable
from ...course.translation import passages
from ...errors import UsageError
from ...i18n import NP_
from ...scheduling.queue import CardRef
from ..workspace import Workspace
from .browse import find_cards
from .word_index import word_index

MAX_CARDS = 50


class Hit(NamedTuple):
    kind: str
    title: str  # Markdown
    text: str  # Markdown
    lesson: str  # for a card, its deck
    step: str
    card: CardRef | None = None
    term: Term | None = None


def all_lessons(workspace: Workspace) -> dict[str, Lesson]:
    return {outline.name: workspace.lesson(outline.name) for outline in workspace.outlines()}


def glossary(lessons: dict[str, Lesson]) -> list[Hit]:
    hits = [
        Hit(NP_("search result", "term"), term.name, term.definition, name, term.step, term=term)
        for name, lesson in lessons.items()
        for term in lesson.terms
    ]
    return sorted(hits, key=lambda hit: searchable(hit.title))


def reference_sheet(lessons: dict[str, Lesson]) -> list[Hit]:
    return [
        Hit(NP_("search result", "formula"), entry.name, entry.text, name, entry.step)
        for name, lesson in lessons.items()
        for entry in lesson.references
    ]


class Search:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        word_index(workspace.store)  # now, and not at the first keystroke
        lessons = all_lessons(workspace)
        self._entries: list[tuple[Hit, str, str]] = []
        for hit in glossary(lessons) + reference_sheet(lessons):
            self._add(hit, f"{hit.term.hant} {hit.term.hans}" if hit.term else "", "")
        for name, lesson in lessons.items():
            self._add(
                Hit(NP_("search result", "lesson"), lesson.title, lesson.summary, name, lesson.steps[0].id), name, ""
            )
        for name, lesson in lessons.items():
            for step in lesson.steps:
                text = " ".join(passage.text for passage in passages(step))
                self._add(Hit(NP_("search result", "step"), step.title, step.text, name, step.id), "", text)

    def _add(self, hit: Hit, other_names: str, more_text: str) -> None:
        names = searchable(f"{hit.title} {other_names}")
        self._entries.append((hit, names, f"{names} {searchable(more_text or hit.text)}"))

    def find(self, query: str) -> list[Hit]:
        """Matches in a name come before matches in the text, and cards come last."""
        words = searchable(query).split()
        if not words:
            return []
        matches = [(hit, names) for hit, names, text in self._entries if all(word in text for word in words)]
        matches.sort(
            key=lambda match: (searchable(match[0].title).split() != words, not all(word in match[1] for word in words))
        )
        hits = [hit for hit, _names in matches]
        try:
            cards = list(find_cards(self._workspace, query, limit=MAX_CARDS))
        except UsageError:  # a filter that is still being typed
            cards = []
        for found in cards:
            if not isinstance(note := found.note, TermNote | MissedNote):
                front, back = sides(note, found.card.id)
                hits.append(Hit(NP_("search result", "card"), front, back, found.card.deck, note.step, found.card))
        return hits
