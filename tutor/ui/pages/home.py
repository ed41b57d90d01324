"""Where to continue, what is due, and progress by lesson."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...i18n import N_, _, ngettext
from ...render.lines import Line, Span, truncate, width_of
from ...render.wrap import paragraph
from ...store.queries.progress import LessonProgress, days_in_a_row, lesson_progress, up_next
from ...store.queries.queue import Queue
from ...views.actions import Action, action
from ...views.layout import BLANK, PROSE_WIDTH, bar, cell, ends, span
from ..page import ListPage, Page, titled
from ..shell import Shell
from . import places

SECONDS_A_CARD = 12
CONTINUE = "continue"
REVIEW = "review"


class Place(NamedTuple):
    label: str
    page: Callable[[Shell], Page]
    on_key_line: bool = True


# By the name of the action that goes there.
PLACES = {
    "review": Place(N_("review"), places.review),
    "labs": Place(N_("labs"), places.labs),
    "cards": Place(N_("cards"), places.cards),
    "stats": Place(N_("stats"), places.stats),
    "search": Place(N_("search"), places.search),
    "decks": Place(N_("decks"), places.decks, on_key_line=False),
    "exam": Place(N_("exam"), places.exam, on_key_line=False),
    "formulas": Place(N_("reference sheet"), places.formulas, on_key_line=False),
    "glossary": Place(N_("glossary"), places.glossary, on_key_line=False),
    "add": Place(N_("add a card"), places.add_card, on_key_line=False),
}


class HomePage(ListPage[str | LessonProgress]):
    # Seconds between looks at the date. One timer set for the turn of the day would stand still while a laptop sleeps.
    watch_interval = 5.0

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._day = 0  # the study day that the counts are for
        self._load()

    def resume(self) -> None:
        self.shell.workspace.sync()
        if news := self.shell.workspace.news():
            self.shell.notify("\n".join(news))
        self._load()

    def watch(self) -> bool:
        """Whether a new day has begun while this page is on show."""
        today = self.shell.workspace.store.today
        if self.shell.page is not self or today == self._day:
            return False
        self._day = today  # a failure is reported once
        with self.shell.reporting():
            self.resume()
        return True

    def _load(self) -> None:
        workspace = self.shell.workspace
        self._day = workspace.store.today
        self._lessons = lesson_progress(workspace)
        self._next = up_next(self._lessons)
        self._due = Queue(workspace).count()
        self._run = days_in_a_row(workspace.store)
        self.show([CONTINUE, REVIEW, *self._lessons])

    def header(self) -> tuple[Line, Line]:
        notes = [ngettext("{count} card due", "{count} cards due", self._due).format(count=self._due)]
        if self._run > 1:
            notes.append(_("{count}-day run").format(count=self._run))
        return titled("statlearn"), [span(" · ".join(notes), "faint")]

    def lines_above(self, index: int, width: int) -> list[Line]:
        row = self.rows[index]
        before = self.rows[index - 1]
        if isinstance(row, str) or (isinstance(before, LessonProgress) and before.outline.part == row.outline.part):
            return []
        columns = []
        if isinstance(before, str):  # only the first part heads the columns
            columns = [*cell([span(_("read"), "faint")], 11), *cell([span(_("retained"), "faint")], 8)]
        part = [Span("  "), span(row.outline.part or _("Your lessons"), "bold")]
        return [BLANK, ends(part, columns, min(width, PROSE_WIDTH))]

    def row_lines(self, row: str | LessonProgress, width: int) -> list[Line]:
        style = "accent bold" if row is self.current else ""
        if isinstance(row, str):
            label, detail = self._continue_row() if row == CONTINUE else self._review_row()
            line = [*cell([span(label, style or "bold")], 11), span(detail)]
            return [line] if row == CONTINUE else [line, self._more_keys()]
        title = [span(f"{self._lessons.index(row) + 1:>3}  ", "faint"), span(row.outline.title, style)]
        retained = cell([], 8) if row.retained is None else bar(row.retained, 8)
        return [ends(title, [*bar(row.read, 8), Span("   "), *retained], min(width, PROSE_WIDTH - 2))]

    def dock(self, width: int) -> list[Line]:
        """What the lesson under the cursor is about, and what it builds on."""
        row = self._next if self.current == CONTINUE else self.current
        width = min(width, PROSE_WIDTH)
        if not isinstance(row, LessonProgress):
            return [[span("─" * width, "faint")], BLANK, BLANK]
        read = {lesson.outline.name: lesson.read for lesson in self._lessons}
        titles = self.shell.workspace.titles
        first = [titles[name] + (" ✓" if read[name] == 1 else "") for name in row.outline.requires if name in read]
        builds_on = _("Builds on: {lessons}").format(lessons=", ".join(first))
        label = truncate([span(f"── {builds_on} " if first else "", "faint")], width)
        rule = [*label, span("─" * (width - width_of(label)), "faint")]
        return [rule, *paragraph(row.outline.summary, width, "faint"), BLANK, BLANK][:3]

    def _more_keys(self) -> Line:
        """The places for which the key line has no room."""
        line: Line = []
        for name, place in PLACES.items():
            if not place.on_key_line:
                line += [span(self.shell.keymap.first_key(name), "accent"), span(f" {_(place.label)}  ", "faint")]
        return line

    def _continue_row(self) -> tuple[str, str]:
        if self._next is None:
            return _("Exam"), _("You have read every lesson")
        outline = self._next.outline
        if not self._next.opened_seq:
            return _("Start"), outline.title
        place = _("{title}, step {step} of {steps}")
        return _("Continue"), place.format(title=outline.title, step=self._next.place + 1, steps=len(outline.steps))

    def _review_row(self) -> tuple[str, str]:
        minutes = max(1, round(self._due * SECONDS_A_CARD / 60))
        detail = _("{count} due, about {minutes} min").format(count=self._due, minutes=minutes)
        return _("Review"), detail if self._due else _("nothing due")

    def open(self, row: str | LessonProgress) -> None:
        lesson = self._next if row == CONTINUE else row
        if isinstance(lesson, LessonProgress):
            from .lesson import LessonPage

            self.shell.push(LessonPage(self.shell, lesson.outline.name))
        else:
            self._go("review" if row == REVIEW else "exam")

    def _go(self, place: str) -> None:
        self.shell.push(PLACES[place].page(self.shell))

    def actions(self) -> list[Action]:
        visits = [
            action(name, _(place.label), partial(self._go, name), place.on_key_line) for name, place in PLACES.items()
        ]
        # Escape is pressed again and again to get back here; one press too many should not quit.
        to_top = action("back", _("to the top"), lambda: self.move(-len(self.rows)), on_key_line=False)
        return [*self.list_actions(_("open")), *visits, action("quit", _("quit"), self.shell.pop), to_top]
